package charnel.ui.play;

import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.look.Aim;
import charnel.ui.options.KeyScope;
import charnel.ui.screen.FooterKeys;

/** Asks what to shout, and for an order, at whom or which way. */
record OrderKeys(Playthrough play) {
    void ask() {
        FooterKeys offers = new FooterKeys()
                .boundBy(play.screens().keys(), KeyScope.QUESTION)
                .add('t', "shout", () -> play.act(new Command.Shout()))
                .add('a', "attack", this::attack)
                .add('f', "follow me", () -> play.act(new Command.OrderFollow()))
                .or('s')
                .add('g', "wait here", () -> play.act(new Command.OrderWait()))
                .or('w')
                .add('r', "fall back", this::fallBack)
                .add(Key.ESCAPE, "cancel", () -> {});
        KeyQuestion.ask(play, "What are your orders?", offers.row(), offers::take);
    }

    private void attack() {
        if (play.view().isThreatened()) {
            play.screens().push(new Aim(play, "Send your allies", Aimed.POINTING, Command.OrderAttack::new));
        } else {
            play.say("There is no foe in view.");
        }
    }

    private void fallBack() {
        KeyQuestion.askWay(play, "Fall back in which direction?", Command.OrderFallBack::new);
    }
}
