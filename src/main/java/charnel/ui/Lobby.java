package charnel.ui;

import charnel.chance.Rng;
import charnel.protocol.Hall;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.protocol.Trouble;
import charnel.text.Clean;
import charnel.ui.dead.EndScreen;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.game.Surroundings;
import charnel.ui.play.PlayScreen;
import charnel.ui.screen.Offers;
import charnel.ui.screen.Screen;
import charnel.ui.screen.Stage;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Starts games, keeps hold of the one in progress, and says where each ending leads. */
final class Lobby {
    private final Supplier<Hall> hall;
    private final Surroundings surroundings;
    private final Launch launch;
    private final Rng rng;
    private volatile @Nullable Session session;
    private String farewell = "";

    Lobby(Supplier<Hall> hall, Surroundings surroundings, Launch launch, Rng rng) {
        this.hall = hall;
        this.surroundings = surroundings;
        this.launch = launch;
        this.rng = rng;
    }

    Hall hall() {
        return stage().vital(hall);
    }

    Surroundings surroundings() {
        return surroundings;
    }

    Stage stage() {
        return surroundings.stage();
    }

    Launch launch() {
        return launch;
    }

    Rng rng() {
        return rng;
    }

    /** What to tell the player once the screen is gone; empty if nothing. */
    String farewell() {
        return farewell;
    }

    /** Goes as straight to the map as the launch allows. */
    void play() {
        String name = launch.name();
        if (name != null && hall().saves().stream().anyMatch(save -> save.name().equals(Clean.line(name)))) {
            resume(name);
        } else if (name != null && launch.species() != null && launch.background() != null) {
            start(name, launch.species(), launch.background(), launch.ruleSet());
        } else if (launch.species() != null && launch.background() != null) {
            stage().push(new Naming(
                    this,
                    hall().catalogue().species().get(launch.species()),
                    hall().catalogue().backgrounds().get(launch.background())));
        } else {
            stage().push(new HeroChoice(this));
        }
    }

    void start(String name, String species, String background, String ruleSet) {
        enter(hall().start(launch.setup(name, species, background, ruleSet, rng.nextLong())));
    }

    void resume(String name) {
        enter(hall().resume(name));
    }

    /** A name that no game in progress has. */
    String suggestName() {
        Set<String> taken = hall().saves().stream().map(Hall.SavedGame::name).collect(Collectors.toSet());
        return rng.pickAny(hall().catalogue().lexicon().heroNames().stream()
                        .filter(name -> !taken.contains(name))
                        .toList())
                .orElse("Hero " + (taken.size() + 1));
    }

    /** Saves the game in progress, if there is one. Safe from any thread. */
    void release() {
        Session held = session;
        if (held != null) {
            held.close();
        }
    }

    /** Has a fault in the screens written down with the game that led to it, if there is one. */
    RuntimeException reported(RuntimeException fault) {
        Session held = session;
        return held == null || fault instanceof Trouble ? fault : held.crash(fault);
    }

    private void enter(Session next) {
        session = next;
        Playthrough play = new Playthrough(next, surroundings);
        String name = next.view().hero().name();
        farewell = name + " is saved. Start Charnel again to carry on.";
        stage().unwind();
        stage().push(new PlayScreen(play, stage()::quit, () -> ending(play)));
    }

    private Screen ending(Playthrough play) {
        farewell = "";
        Setup last = play.view().setup();
        Offers onward = new Offers()
                .add(Key.ENTER, "new game", () -> again(last))
                .add('t', "title", this::backToTitle)
                .add('q', "quit", stage()::quit);
        return new EndScreen(play, onward).screen();
    }

    /** A name that the player chose is kept. One that was suggested stays with its ghost. */
    private void again(Setup last) {
        release();
        boolean suggested = launch.name() == null
                && hall().catalogue().lexicon().heroNames().contains(last.name());
        start(suggested ? suggestName() : last.name(), last.species(), last.background(), last.ghosts());
    }

    private void backToTitle() {
        release();
        stage().unwind();
    }
}
