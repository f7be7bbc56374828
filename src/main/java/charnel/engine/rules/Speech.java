package charnel.engine.rules;

import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.bones.Origin;
import charnel.chance.Rng;
import charnel.content.ItemKind;
import charnel.content.dead.Voice;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.ghost.Facts;
import charnel.ghost.GhostBody;
import charnel.protocol.Report.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What ghosts say. Lines are drawn on a stream of their own, so that no rewording or new line can change a game. */
public final class Speech {
    /** How much likelier a line is for speaking to this very listener, or of this very life. */
    private static final int FOR_A_LISTENER = 8;

    private static final int FOR_A_FACT = 3;

    private record Candidate(String key, String text, Voice.Line line, boolean own) {
        int weight() {
            return (line.to() != null ? FOR_A_LISTENER : Facts.holdsAny(line.text()) ? FOR_A_FACT : 1) * (own ? 2 : 1);
        }
    }

    private Speech() {}

    /** Has a ghost speak, if it has not yet on this occasion. */
    public static void say(PlayContext play, Encounter speaker, Voice.Occasion occasion) {
        // One who fell in the hero's care has reproached them, and has no praise or thanks to add.
        boolean sulking = speaker.wish != null && speaker.wish.letFall && occasion != Voice.Occasion.BETRAYED;
        if (play.dead.haveLives() && !sulking && !speaker.spoke.contains(occasion)) {
            speaker.spoke.add(occasion);
            Optional<String> regret =
                    play.dead.ghost(speaker).manner().regretIds().stream().findFirst();
            speak(
                    play,
                    speaker,
                    occasion,
                    regret.map(play.catalogue.items()::get).orElse(null));
        }
    }

    /** The same for an actor, who speaks only as a ghost and in the hero's sight. */
    public static void say(PlayContext play, Actor actor, Voice.Occasion occasion) {
        play.dead.of(actor).filter(speaker -> isHeard(play, actor)).ifPresent(speaker -> say(play, speaker, occasion));
    }

    /** Has a ghost speak of the regret that it is using. */
    public static void regret(PlayContext play, Actor actor, ItemKind used) {
        play.dead
                .of(actor)
                .filter(speaker -> isHeard(play, actor))
                .ifPresent(speaker -> speak(play, speaker, Voice.Occasion.REGRET, used));
    }

    /** For words that any ghost would say alike. Once one has, the {@code report} stands in for them. */
    public static void quoteOnce(PlayContext play, Encounter speaker, String words, String report) {
        if (play.world.journal.spoken.contains(words)) {
            play.log.say(Tone.GHOSTLY, report);
        } else {
            play.world.journal.spoken.add(words);
            quote(play, speaker, words);
        }
    }

    private static void quote(PlayContext play, Encounter speaker, String words) {
        play.log.say(Tone.GHOSTLY, play.dead.name(speaker) + ": \"" + words + "\"");
    }

    private static boolean isHeard(PlayContext play, Actor actor) {
        return actor.kind.equals(GhostBody.KIND) && play.level().memory.sees(actor.pos);
    }

    private static void speak(PlayContext play, Encounter speaker, Voice.Occasion occasion, @Nullable ItemKind regret) {
        Facts facts = Facts.of(play.dead.departed(speaker), play.catalogue)
                .with("you", play.world.setup.name())
                .withNoun("your-species", play.species().name())
                .withNoun("your-background", play.background().name());
        if (regret != null) {
            facts.withNoun("regret", regret.name());
        }
        List<String> spoken = play.world.journal.spoken;
        List<Candidate> candidates = candidates(play, speaker, occasion, facts);
        Rng.stream(play.world.setup.seed(), "speech " + spoken.size())
                .weighted(occasion == Voice.Occasion.SIGHT ? greetings(candidates) : candidates, Candidate::weight)
                .ifPresent(chosen -> {
                    spoken.add(chosen.key());
                    quote(play, speaker, chosen.text());
                });
    }

    /** At first sight, a ghost says first what matters most: that it keeps the post, whose it was, or whom it has killed. */
    private static List<Candidate> greetings(List<Candidate> candidates) {
        List<Predicate<Voice.Line>> inOrder = List.of(
                line -> line.to() == Voice.Listener.CHALLENGER,
                line -> line.to() == Voice.Listener.OTHER,
                line -> line.text().contains("{victim}"),
                line -> line.to() == Voice.Listener.SELF);
        return inOrder.stream()
                .map(wanted -> candidates.stream()
                        .filter(candidate -> wanted.test(candidate.line()))
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(candidates);
    }

    private static List<Candidate> candidates(
            PlayContext play, Encounter speaker, Voice.Occasion occasion, Facts facts) {
        List<Candidate> candidates = new ArrayList<>();
        for (String id : List.of(play.dead.ghost(speaker).temperament().id(), Voice.ANY)) {
            List<Voice.Line> lines =
                    play.catalogue.voices().find(id).map(Voice::lines).orElse(List.of());
            for (int index = 0; index < lines.size(); index++) {
                Voice.Line line = lines.get(index);
                String key = id + ":" + index;
                if (line.when() == occasion
                        && isFor(play, speaker, line.to())
                        && !play.world.journal.spoken.contains(key)) {
                    facts.fill(line.text())
                            .ifPresent(text -> candidates.add(new Candidate(key, text, line, !id.equals(Voice.ANY))));
                }
            }
        }
        return candidates;
    }

    private static boolean isFor(PlayContext play, Encounter speaker, Voice.@Nullable Listener listener) {
        Departed departed = play.dead.departed(speaker);
        DeadHero hero = departed.bones().hero();
        Origin origin = departed.bones().origin();
        boolean own = departed.belongsTo(play.world.setup.player());
        return listener == null
                || switch (listener) {
                    case SELF -> own && !play.duel;
                    case OTHER -> !own && !departed.stranger() && !play.duel;
                    case KIN ->
                        origin == null
                                ? hero.species().equals(play.world.setup.species())
                                : origin.species().equals(play.species().name());
                    case BELIEVER ->
                        origin == null && hero.god() != null && hero.god().equals(play.hero.god);
                    case CHALLENGER -> play.dead.isKeeper(speaker);
                };
    }
}
