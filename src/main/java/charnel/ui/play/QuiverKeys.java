package charnel.ui.play;

import charnel.text.English;
import charnel.travel.Shot;
import charnel.travel.Step;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.game.Quiver;
import charnel.ui.look.Aim;
import charnel.ui.options.Action;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The keys that ready a launcher, a spell or a wand, and fire it. */
record QuiverKeys(Playthrough play) {
    private static final int NAME_WIDTH = 30;
    private static final String NOTHING = "You have no launcher, spell or wand to ready.";

    /** The shot that autofire would take now, or why it would not. */
    Step shot() {
        return play.quiver()
                .ready()
                .map(entry -> play.traveller().fireAtNearest(play.options().fightStop(), entry.shot()))
                .orElseGet(() -> new Step.Stop(
                        play.quiver().entries().isEmpty()
                                ? NOTHING
                                : "Nothing is ready. " + play.keys().name(Action.QUIVER) + " readies a wand."));
    }

    /** Has the player aim what they have readied, and says whether they have readied anything. */
    boolean aimChosen() {
        Optional<Quiver.Entry> chosen = play.quiver().chosen();
        chosen.ifPresent(entry -> {
            Shot shot = entry.shot();
            if (shot.aimed() == null || shot.obstacle() != null) {
                play.submit(shot.command().apply(play.view().hero().pos()));
            } else {
                play.screens().push(new Aim(play, English.capitalise(entry.name()), shot.aimed(), shot.command()));
            }
        });
        return chosen.isPresent();
    }

    void choose() {
        List<Quiver.Entry> entries = play.quiver().entries();
        List<Row> rows = new ArrayList<>();
        for (Quiver.Entry entry : entries) {
            Text label = Text.of(entry.name() + " ", Ink.STRONG).tab(NAME_WIDTH).and(entry.cost());
            rows.add(Row.of(Row.letter(rows.size()), label, () -> {
                play.screens().pop();
                ready(entry);
            }));
        }
        if (rows.isEmpty()) {
            play.say(NOTHING);
        } else {
            play.screens()
                    .push(Menu.of(play.screens(), "Ready what?", "ready", () -> rows)
                            .marking(indexIn(entries)));
        }
    }

    void cycle(int step) {
        List<Quiver.Entry> entries = play.quiver().entries();
        if (entries.isEmpty()) {
            play.say(NOTHING);
        } else {
            int index = indexIn(entries);
            ready(entries.get(index < 0 ? 0 : Math.floorMod(index + step, entries.size())));
        }
    }

    private int indexIn(List<Quiver.Entry> entries) {
        String ready = play.quiver().ready().map(Quiver.Entry::id).orElse("");
        return entries.stream().map(Quiver.Entry::id).toList().indexOf(ready);
    }

    private void ready(Quiver.Entry entry) {
        play.quiver().choose(entry);
        play.remark("Ready: " + entry.name() + ".");
    }
}
