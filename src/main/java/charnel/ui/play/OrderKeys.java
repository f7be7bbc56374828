package charnel.ui.play;

import charnel.grid.Direction;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.look.Aim;
import charnel.ui.screen.FooterKeys;
import java.util.function.IntConsumer;

/** Asks what to shout, and for an order, at whom or which way. */
record OrderKeys(Playthrough play) {
    void ask() {
        Runnable follow = () -> play.act(new Command.OrderFollow());
        Runnable waitHere = () -> play.act(new Command.OrderWait());
        FooterKeys offers = new FooterKeys()
                .add('t', "shout", () -> play.act(new Command.Shout()))
                .add('a', "attack", this::attack)
                .add('f', "follow me", follow)
                .add('s', "", follow)
                .add('g', "wait here", waitHere)
                .add('w', "", waitHere)
                .add('r', "fall back", this::fallBack)
                .add(Key.ESCAPE, "cancel", () -> {});
        ask("What are your orders?", offers.lines(Page.WIDTH).get(0), offers::take);
    }

    private void attack() {
        if (play.view().isThreatened()) {
            play.screens().push(new Aim(play, "Send your allies", Aimed.POINTING, Command.OrderAttack::new));
        } else {
            play.say("There is no foe in view.");
        }
    }

    private void fallBack() {
        ask("Fall back in which direction?", FooterKeys.tip("Esc", "cancel"), key -> {
            Direction way = play.keys().direction(key);
            if (way != null) {
                play.submit(new Command.OrderFallBack(way));
            }
        });
    }

    private void ask(String question, Text keys, IntConsumer answer) {
        play.screens().push(new KeyQuestion(play, question, keys, key -> {
            play.screens().pop();
            answer.accept(key);
        }));
    }
}
