package charnel.ui.wish;

import charnel.protocol.Command;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.look.GhostBrief;
import charnel.ui.look.GhostPages;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Screen;
import java.util.function.Supplier;

/** Asks before a fight with a ghost that the hero has chosen, and shows how it should go. */
record Challenge(Conversation talk) {
    Screen callOut() {
        return screen(
                "Call " + talk.name() + " out?",
                "call it out",
                "Its wish goes ungranted. Once beaten it rises as a haunt, until you bury it.",
                () -> talk.play().confirm(new Command.CallOut(talk.id())));
    }

    Screen rematch() {
        return screen(
                "Swear to fight " + talk.name() + " unaided?",
                "swear it",
                "A potion, a scroll or an ally breaks the oath, and the fight goes on. The forecast allows itself all three.",
                () -> talk.play().act(new Command.TakeUpWish(talk.id())));
    }

    private Screen screen(String question, String verb, String stakes, Runnable yes) {
        Playthrough play = talk.play();
        FooterKeys footer = new FooterKeys().yes(verb, false, yes).no("not now", talk::speak);
        GhostPages.offer(footer, play, talk.ghost());
        Supplier<Page> page = () -> {
            GhostBrief brief = new GhostBrief(play, talk.id());
            return brief.life().gap().add(brief.fight()).gap().field("Stakes", stakes);
        };
        return new Pager(play.screens(), Text.of(English.possessive(talk.name()) + " ghost", Ink.GHOSTLY), page, footer)
                .asking(Text.of(question, Ink.STRONG));
    }
}
