package charnel.ui.wish;

import charnel.protocol.Command;
import charnel.protocol.Prompt;
import charnel.protocol.View;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.ItemPage;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Row;
import charnel.ui.screen.Screen;
import java.util.List;

/** Asks what the hero will give up to a ghost that wishes for an offering. */
record OfferingMenu(Conversation talk, Prompt prompt) {
    private static final int DETAIL_HEIGHT = 9;

    Screen screen() {
        List<Row> rows = prompt.choices().stream()
                .map(choice -> Row.of(choice.key(), Text.of(choice.label()), () -> confirm(choice))
                        .explained(() -> detail(choice)))
                .toList();
        return new Menu(
                        talk.play().screens(),
                        () -> Text.of("Give up what, for " + talk.name() + "?", Ink.GHOSTLY),
                        "give it up",
                        () -> rows)
                .closedBy(talk::speak)
                .withDetail(DETAIL_HEIGHT);
    }

    private void confirm(Prompt.Choice choice) {
        Playthrough play = talk.play();
        Page page = new Page()
                .add("")
                .add("You would lose " + choice.label() + ".", Ink.STRONG)
                .gap()
                .add(detail(choice));
        play.screens()
                .push(Pager.confirm(
                        play.screens(),
                        "Make this offering to " + talk.name() + "?",
                        page,
                        () -> play.act(new Command.Choose(choice.key()))));
    }

    private Page detail(Prompt.Choice choice) {
        View view = talk.play().view();
        return view.carried(choice.key())
                .map(item -> ItemPage.of(view, item))
                .orElseGet(() -> new Page()
                        .add("At full health you have " + view.hero().maxHp()
                                + " HP. What you give is gone for the rest of this game, and nothing cures it."));
    }
}
