package charnel.engine.rules;

import charnel.content.basic.Colour;
import charnel.engine.measure.ActorNames;
import charnel.engine.measure.GameState;
import charnel.engine.measure.Perception;
import charnel.engine.world.Actor;
import charnel.engine.world.FloorMemory;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.Report;
import charnel.protocol.Report.Tone;
import charnel.text.English;
import charnel.text.Sentence;
import java.util.ArrayList;
import java.util.List;

/** Tells the player what the hero can perceive, and collects it as reports. */
public final class Narrator {
    private final GameState now;
    private final List<Report> reports = new ArrayList<>();

    Narrator(GameState now) {
        this.now = now;
    }

    public void say(Tone tone, String text) {
        if (!text.isEmpty()) {
            Report.Message message = new Report.Message(English.capitalise(text), tone);
            reports.add(message);
            now.world.journal.log(message);
        }
    }

    /** Says a {@link Sentence} about an actor, if the hero sees it. */
    public void tell(Tone tone, String template, Actor subject) {
        if (Perception.heroSees(now, subject)) {
            say(tone, Sentence.of(template, ActorNames.noun(now, subject)));
        }
    }

    /** Says a {@link Sentence} about two actors, if the hero sees either. */
    public void tell(Tone tone, String template, Actor subject, Actor object) {
        if (Perception.heroSees(now, subject) || Perception.heroSees(now, object)) {
            say(tone, Sentence.of(template, ActorNames.noun(now, subject), ActorNames.noun(now, object)));
        }
    }

    /** The tone for something bad that happens to an actor. */
    public static Tone ill(Actor victim) {
        return victim.isHero() ? Tone.HURT : Tone.PLAIN;
    }

    /** Adds a milestone to the morgue's notes. */
    public void note(String text) {
        now.world.journal.notes.add(new Chronicle.Note(now.world.turn(), now.world.place, text));
    }

    public void refuse(String reason) {
        reports.add(new Report.Refusal(reason));
    }

    public void animate(List<Pos> path, List<Pos> area, Colour colour) {
        FloorMemory memory = now.level().memory;
        Report.Flight flight = new Report.Flight(
                path.stream().filter(memory::sees).toList(),
                area.stream().filter(memory::sees).toList(),
                colour);
        if (!flight.path().isEmpty() || !flight.area().isEmpty()) {
            reports.add(flight);
        }
    }

    /** Follows a message about a blow between the hero and another, which gives away the tile of one that is adjacent. */
    void placeIfUnseen(Actor other) {
        if (other.pos.isAdjacentTo(now.hero.body.pos) && !Perception.heroSees(now, other)) {
            reports.add(new Report.Unseen(now.world.place, other.pos, !other.isAlive()));
        }
    }

    /** Hands over the reports so far, and starts afresh. */
    public List<Report> take() {
        List<Report> taken = List.copyOf(reports);
        reports.clear();
        return taken;
    }
}
