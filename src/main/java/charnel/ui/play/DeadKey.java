package charnel.ui.play;

import charnel.protocol.Command;
import charnel.protocol.GhostView;
import charnel.protocol.Landmark;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import charnel.sheet.Wording;
import charnel.text.English;
import charnel.travel.Step;
import charnel.ui.cell.Text;
import charnel.ui.dead.LastMoments;
import charnel.ui.game.Playthrough;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The one key for the dead. It digs or watches what is underfoot, and otherwise speaks with a ghost or sets out for one. */
record DeadKey(Playthrough play) {
    /** Something that the key can do, with its word for the row of keys and its line for a menu. */
    private record Deed(String tip, String label, Runnable action) {}

    void press() {
        List<Deed> deeds = deeds();
        if (deeds.isEmpty()) {
            explain();
        } else if (deeds.size() == 1) {
            deeds.get(0).action().run();
        } else {
            List<Row> rows = new ArrayList<>();
            for (Deed deed : deeds) {
                rows.add(Row.of(Row.letter(rows.size()), Text.of(deed.label()), () -> {
                    play.screens().unwind();
                    deed.action().run();
                }));
            }
            play.screens().push(Menu.of(play.screens(), "Which of the dead?", "choose", () -> rows));
        }
    }

    /** What the key would do now, in a word or two. */
    Optional<String> tip() {
        List<String> tips = deeds().stream().map(Deed::tip).distinct().toList();
        return tips.size() > 1 ? Optional.of("the dead") : tips.stream().findFirst();
    }

    private List<Deed> deeds() {
        View view = play.view();
        Optional<Deed> underfoot = view.floor()
                .landmarksAt(view.hero().pos())
                .flatMap(mark -> at(mark).stream())
                .findFirst();
        if (underfoot.isPresent()) {
            return List.of(underfoot.get());
        }
        List<Deed> deeds = new ArrayList<>();
        Listeners listeners = new Listeners(view);
        listeners.all().forEach(ghost -> deeds.add(speak(ghost)));
        play.traveller().unburied().forEach(remains -> deeds.add(bury(remains)));
        listeners.outOfEarshot().forEach(place -> deeds.add(visit(place)));
        return deeds;
    }

    private Optional<Deed> at(Landmark mark) {
        if (mark.digging() > 0) {
            return Optional.of(new Deed(mark.kind() == Landmark.Kind.GRAVE ? "rob grave" : "bury", "", this::dig));
        }
        return play.view()
                .stain(mark.subject())
                .filter(dead -> mark.kind() == Landmark.Kind.STAIN
                        && !dead.bones().lastMoments().isEmpty())
                .map(dead -> new Deed("watch", "", () -> LastMoments.open(play.screens(), dead)));
    }

    private Deed speak(GhostView ghost) {
        String name = ghost.departed().name();
        return new Deed(
                ghost.offering() ? "inherit" : "speak",
                ghost.offering() ? "Choose from what " + name + " has to leave you" : "Speak with " + name,
                () -> play.submit(new Command.Speak(ghost.departed().id())));
    }

    private Deed bury(Landmark remains) {
        return new Deed(
                "bury",
                "Bury " + remains.name(),
                () -> play.autopilot().begin(play.traveller().bury(remains)));
    }

    private Deed visit(Landmark place) {
        return new Deed(
                "visit",
                "Go to " + place.name(),
                () -> play.autopilot().begin(play.traveller().visit(place.pos(), new Command.Speak(place.subject()))));
    }

    /** Digs until done or disturbed; with a foe already in view, for one turn. */
    private void dig() {
        if (play.traveller().dig().first() instanceof Step.Stop) {
            play.submit(new Command.Dig());
        } else {
            play.autopilot().begin(play.traveller().dig());
        }
    }

    /** Says why the key does nothing here, and who is next to be found. */
    private void explain() {
        View view = play.view();
        Optional<MonsterView> foe = view.monsters().stream()
                .filter(monster -> monster.isThreat() && monster.ghost() != null)
                .findFirst();
        if (foe.isPresent() && view.ruleSet().lives()) {
            play.say(English.capitalise(foe.get().kind().definite()) + " is past talking.");
            return;
        }
        view.floor()
                .landmarksAt(view.hero().pos())
                .filter(mark -> mark.kind() == Landmark.Kind.STAIN)
                .flatMap(mark -> view.stain(mark.subject()).stream())
                .findFirst()
                .ifPresentOrElse(
                        dead -> play.say("Nothing was kept of " + English.possessive(dead.name()) + " last moments."),
                        () -> play.submit(new Command.Dig()));
        view.awaited().stream()
                .filter(one -> view.ghost(one.departed().id()).isEmpty())
                .min(Comparator.comparing(
                        one -> !one.place().equals(view.floor().place().toString())))
                .ifPresent(one -> play.say(
                        one.departed().name() + " is waiting " + Wording.where(view.catalogue(), one.place()) + "."));
    }
}
