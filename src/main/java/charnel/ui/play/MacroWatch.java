package charnel.ui.play;

import charnel.protocol.MonsterView;
import charnel.protocol.Prompt;
import charnel.protocol.View;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Hud;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Starts a macro, and drops the rest of it when the game takes a turn that its author cannot have foreseen. */
final class MacroWatch {
    private final Playthrough play;
    private Set<Integer> faced = Set.of();

    MacroWatch(Playthrough play) {
        this.play = play;
    }

    void start(List<Integer> keys) {
        faced = play.view().monsters().stream().map(MonsterView::id).collect(Collectors.toSet());
        play.screens().macro().play(keys);
    }

    /** Call before each of its keys that the play screen would take. */
    void check() {
        if (play.screens().macro().hasMore()
                && (isAlarmed()
                        || play.view().prompt().filter(this::isUnforeseen).isPresent())) {
            play.screens().macro().drop();
        }
    }

    private boolean isAlarmed() {
        View view = play.view();
        return view.ending().isPresent()
                || (view.hero().hp() < play.hpBefore() && play.isLow())
                || view.monsters().stream().anyMatch(foe -> foe.isThreat() && !faced.contains(foe.id()));
    }

    /** A macro may aim a wand or choose for a scroll, but it never answers a warning or the dead. */
    private boolean isUnforeseen(Prompt prompt) {
        return prompt.kind() == Prompt.Kind.CONFIRM
                || prompt.topic() != null
                || play.log().freshHeight() > Hud.SURE_ROWS;
    }
}
