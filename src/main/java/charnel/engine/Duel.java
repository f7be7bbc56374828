package charnel.engine;

import charnel.bones.Departed;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.creature.Background;
import charnel.engine.action.HeroSetup;
import charnel.engine.action.Seasoning;
import charnel.engine.haunting.FloorEntry;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.world.Encounter;
import charnel.engine.world.World;
import charnel.protocol.Chronicle;
import charnel.protocol.Ending;
import charnel.protocol.Ending.Outcome;
import charnel.protocol.MonsterView;
import charnel.protocol.Report.Tone;
import charnel.protocol.Setup;
import charnel.text.English;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fight outside any game: it has one floor, and leaves nothing behind. */
final class Duel {
    /** Two ghosts that cannot hurt each other are parted after this many turns. */
    private static final int LONGEST_BOUT = 1000;

    private Duel() {}

    static PlayContext stage(Catalogue catalogue, long seed, Departed departed, @Nullable Departed rival) {
        Background background = catalogue.backgrounds().all().get(0);
        return stage(
                catalogue,
                seed,
                departed,
                rival,
                background,
                background.recommended().get(0));
    }

    static PlayContext trial(Catalogue catalogue, long seed, Departed departed) {
        Rng rng = Rng.stream(seed, "challenger");
        Background background = rng.pick(catalogue.backgrounds().all());
        return stage(catalogue, seed, departed, null, background, rng.pick(background.recommended()));
    }

    private static PlayContext stage(
            Catalogue catalogue,
            long seed,
            Departed departed,
            @Nullable Departed rival,
            Background background,
            String species) {
        Place place = catalogue.findPlace(departed.bones().place()).orElse(catalogue.start());
        World world = NewWorld.world(
                catalogue, Setup.of(rival == null ? "Challenger" : "Onlooker", species, background.id(), seed), place);
        world.hero.body.pos = FloorEntry.startingTile(FloorEntry.duel(catalogue, world, departed, rival));
        PlayContext play = new PlayContext(catalogue, world);
        play.duel = true;
        play.onlooker = rival != null;
        HeroSetup.begin(play);
        Seasoning.raise(play);
        world.journal.messages.clear();
        if (rival != null) {
            play.level().monsters().forEach(ghost -> ghost.activity = MonsterView.Activity.HUNTING);
        }
        play.log.say(
                Tone.PLAIN,
                rival == null ? "A duel. Open the runed door (=) when you are ready." : "A duel between the dead.");
        return play;
    }

    static void judge(PlayContext play, boolean quits) {
        List<Encounter> dead = play.dead.on(play.world.place);
        List<String> beaten = titles(play, dead, false);
        List<String> standing = titles(play, dead, true);
        Source fatal = play.fatal;
        if (fatal != null) {
            end(play, Outcome.DIED, fatal.blame(), "slain by " + fatal.blame());
        } else if (play.sparring) {
            if (play.level().monsters().stream().noneMatch(monster -> !monster.ally && !monster.isSummoned())) {
                end(play, Outcome.WON, "", "won");
            }
        } else if (!beaten.isEmpty()) {
            end(
                    play,
                    Outcome.WON,
                    "",
                    (dead.size() == 1
                                    ? "beat "
                                    : standing.isEmpty() ? "saw the end of " : "saw " + standing.get(0) + " beat ")
                            + English.list(beaten));
        } else if (quits || (dead.size() > 1 && play.world.turn() >= LONGEST_BOUT)) {
            end(play, Outcome.QUIT, "", "left the duel undecided");
        }
    }

    private static List<String> titles(PlayContext play, List<Encounter> dead, boolean walking) {
        return dead.stream()
                .filter(encounter -> (encounter.standing == Chronicle.Standing.WALKING) == walking)
                .map(encounter -> play.dead.ghost(encounter).title())
                .toList();
    }

    private static void end(PlayContext play, Outcome outcome, String killer, String cause) {
        play.world.ending = new Ending(
                outcome, killer, cause, null, "A duel changes nothing that is stored.", List.of(), List.of());
    }
}
