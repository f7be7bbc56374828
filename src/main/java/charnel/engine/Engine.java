package charnel.engine;

import charnel.bones.BonesSource;
import charnel.bones.Departed;
import charnel.bones.Visitation;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.dead.Voice;
import charnel.engine.action.Actions;
import charnel.engine.action.HeroSetup;
import charnel.engine.action.Outcome;
import charnel.engine.action.ShoppingActions;
import charnel.engine.haunting.Endings;
import charnel.engine.haunting.FloorEntry;
import charnel.engine.measure.GameState;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.rules.Speech;
import charnel.engine.sight.PlayerView;
import charnel.engine.world.Actor;
import charnel.engine.world.World;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.Game;
import charnel.protocol.Report;
import charnel.protocol.Report.Tone;
import charnel.protocol.Setup;
import charnel.protocol.View;
import charnel.text.English;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game, which is a function of its content, its seed, its commands and the bones that it is handed. */
public final class Engine implements Game {
    private final PlayContext play;
    private final PlayerView view;
    private final Scheduler scheduler;
    private final FloorChange floorChange;
    private final HeroObserver observer;

    private Engine(PlayContext play, BonesSource bones) {
        this.play = play;
        this.view = new PlayerView(play, bonesId -> Sparring.of(play, bonesId));
        this.scheduler = new Scheduler(play);
        this.floorChange = new FloorChange(play, bones);
        this.observer = new HeroObserver(play);
    }

    public static Engine start(Catalogue catalogue, Setup setup, BonesSource bones) {
        return begin(catalogue, NewWorld.world(catalogue, setup, catalogue.start()), bones);
    }

    /** A game that reuses the bones drawn in an earlier one, and so needs no store. */
    public static Engine replaying(Catalogue catalogue, Setup setup, Map<Place, Visitation> visitations) {
        World world = NewWorld.world(catalogue, setup, catalogue.start());
        world.visitations.putAll(visitations);
        return begin(catalogue, world, new NoBones());
    }

    public static Engine resume(Catalogue catalogue, World world, BonesSource bones) {
        PlayContext play = new PlayContext(catalogue, world);
        play.sight.refresh();
        return new Engine(play, bones);
    }

    /** A fight with one ghost in its vault, by a hero fit for its depth; or, given a rival, between the two ghosts. */
    public static Engine duel(Catalogue catalogue, long seed, Departed departed, @Nullable Departed rival) {
        return new Engine(Duel.stage(catalogue, seed, departed, rival), new NoBones()).opened();
    }

    /** A duel by a hero whom the seed chooses, among the pairings that the game recommends. */
    public static Engine trial(Catalogue catalogue, long seed, Departed departed) {
        return new Engine(Duel.trial(catalogue, seed, departed), new NoBones()).opened();
    }

    static Engine sparring(PlayContext play) {
        return new Engine(play, new NoBones()).opened();
    }

    /** In a duel, how often its ghosts have done each thing. */
    public Map<String, Integer> ghostActs() {
        return Collections.unmodifiableMap(play.ghostActs);
    }

    private static Engine begin(Catalogue catalogue, World world, BonesSource bones) {
        world.hero.body.pos = FloorEntry.startingTile(FloorEntry.enter(catalogue, world, world.place, bones));
        PlayContext play = new PlayContext(catalogue, world);
        play.log.say(Tone.PLAIN, catalogue.branch(world.place).arrival());
        HeroSetup.begin(play);
        Heralds.opening(play);
        play.log.note("Set out as "
                + English.a(play.species().name() + " " + play.background().name()));
        return new Engine(play, bones).opened();
    }

    private Engine opened() {
        observer.lookAround();
        play.log.take();
        return this;
    }

    /** The state that a save holds. */
    public World world() {
        return play.world;
    }

    /** A number that two games share only while they have gone the same way, for finding where a replay drifts. */
    public long checkValue() {
        return play.rng.state() * 31
                + play.world.time * 17
                + play.hero.body.pos.hashCode() * 1_000_003L
                + play.hero.body.hp;
    }

    GameState situation() {
        return play;
    }

    @Override
    public View view() {
        return view;
    }

    @Override
    public List<Report> submit(Command command) {
        if (play.world.ending != null) {
            return List.of(new Report.Refusal("The game is over."));
        }
        carryOut(() -> Actions.perform(play, command));
        while (play.world.ending == null
                && (play.has(play.hero.body, Stat.PARALYSED) || play.has(play.hero.body, Stat.FRENZIED))) {
            carryOut(() -> play.has(play.hero.body, Stat.PARALYSED) ? Outcome.TURN : Actions.lashOut(play));
        }
        if (play.world.ending == null) {
            ShoppingActions.remind(play);
            Actions.offerBequests(play);
        }
        view.expire();
        return play.log.take();
    }

    private void carryOut(Supplier<Outcome> action) {
        Pos from = play.hero.body.pos;
        Outcome outcome = action.get();
        scheduler.settle();
        if (!from.equals(play.hero.body.pos) && play.hero.body.isAlive()) {
            Actions.lookDown(play);
        }
        // What a step reveals is announced before it acts.
        observer.lookAround();
        if (outcome instanceof Outcome.Refused refused) {
            play.log.refuse(refused.reason());
        } else if (outcome instanceof Outcome.Took took) {
            scheduler.pass(took.delay());
        } else if (outcome instanceof Outcome.Leaves leaves) {
            leave(leaves);
        }
        observer.lookAround();
        // Meeting someone can set off a power, or grant a wish that was already met.
        scheduler.settle();
        judge(outcome instanceof Outcome.Quits);
    }

    private void leave(Outcome.Leaves leaves) {
        Actor body = play.hero.body;
        Pos from = body.pos;
        // No haste shortens it, so that whatever is adjacent always gets its blow in.
        scheduler.passExactly(leaves.delay());
        if (!body.isAlive()) {
            return;
        }
        if (from.equals(body.pos)
                && !play.has(body, Stat.PARALYSED)
                && (leaves.delay() == 0 || play.terrain(from).isStairs())) {
            floorChange.take(leaves.to());
            scheduler.settle();
        } else {
            play.log.say(Tone.DANGER, "You are kept from taking the stairs.");
        }
    }

    private void judge(boolean quits) {
        Source fatal = play.fatal;
        if (fatal != null) {
            play.log.say(Tone.DANGER, "You die.");
            Optional.ofNullable(fatal.bonesId())
                    .map(play.world::encounter)
                    .ifPresent(victor -> Speech.say(play, victor, Voice.Occasion.VICTORY));
        }
        observer.remember(fatal != null);
        if (play.duel) {
            Duel.judge(play, quits);
        } else if (fatal != null) {
            Endings.die(play, fatal);
        } else if (quits) {
            Endings.quit(play);
        } else if (play.dead.on(play.world.place).stream()
                .anyMatch(encounter -> encounter.awaitsBurial() && play.dead.isKeeper(encounter))) {
            play.log.say(Tone.GHOSTLY, "The Keeper lays down the keys, and thanks you. You have won.");
            Endings.win(play);
        }
    }
}
