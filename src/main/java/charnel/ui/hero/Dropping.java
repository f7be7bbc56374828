package charnel.ui.hero;

import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.MonsterView;
import charnel.protocol.Report;
import charnel.text.English;
import charnel.ui.game.Playthrough;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Drops items one after another. It waits for the answer to any question, and stops for danger. */
final class Dropping {
    private final Playthrough play;
    private final Deque<Command.Drop> left;
    private final Set<Integer> knownFoes;

    private Dropping(Playthrough play, List<Command.Drop> drops) {
        this.play = play;
        left = new ArrayDeque<>(drops);
        knownFoes = foes().map(MonsterView::id).collect(Collectors.toSet());
    }

    static void begin(Playthrough play, List<Command.Drop> drops) {
        play.screens().unwind();
        new Dropping(play, drops).dropNext();
    }

    private void dropNext() {
        long began = play.view().time();
        List<Report> reports = play.submit(left.remove());
        if (play.view().prompt().isPresent() && play.view().time() == began) {
            play.onceAnswered(answer -> carryOn(began, answer));
        } else {
            carryOn(began, reports);
        }
    }

    private void carryOn(long began, List<Report> reports) {
        boolean dropped = play.view().time() > began;
        if (dropped) {
            play.traveller().leavePile();
        }
        if (left.isEmpty() || play.view().ending().isPresent()) {
            return;
        }
        if (play.view().prompt().isPresent() || (dropped && isInDanger(reports))) {
            play.say("You stop, with " + English.count(left.size(), "thing") + " still to drop.");
        } else {
            dropNext();
        }
    }

    /** A foe that was already in view counts once it is at hand, or does harm. */
    private boolean isInDanger(List<Report> reports) {
        Pos hero = play.view().hero().pos();
        return foes().anyMatch(foe -> !knownFoes.contains(foe.id()) || foe.pos().isAdjacentTo(hero))
                || reports.stream()
                        .anyMatch(report -> report instanceof Report.Message message
                                && (message.tone() == Report.Tone.HURT || message.tone() == Report.Tone.DANGER));
    }

    private Stream<MonsterView> foes() {
        return play.view().monsters().stream().filter(MonsterView::isThreat);
    }
}
