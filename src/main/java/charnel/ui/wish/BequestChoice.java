package charnel.ui.wish;

import charnel.bones.Inherited;
import charnel.content.dead.Bequest;
import charnel.protocol.Command;
import charnel.protocol.Prompt;
import charnel.protocol.View;
import charnel.sheet.BequestNames;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Screen;
import charnel.ui.screen.ScreenStack;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Choosing a bequest to take, or one to let go. The question can open in the middle of a run of keys, so a letter only
 * marks a choice, and it takes a capital that no fight uses to make it.
 */
record BequestChoice(Conversation talk, Prompt prompt) {
    private static final char TAKE = 'T';

    Screen screen() {
        return marking(null);
    }

    private Screen marking(Prompt.@Nullable Choice marked) {
        ScreenStack screens = talk.play().screens();
        FooterKeys footer = new FooterKeys();
        prompt.choices().forEach(choice -> footer.add(choice.key(), "", () -> screens.replace(marking(choice))));
        if (marked != null) {
            String verb = isReplacing() ? "let it go" : marked.bequest() == null ? "take nothing" : "take it";
            footer.add(TAKE, "(a capital) " + verb, () -> choose(marked));
        }
        footer.add('?', "in full", () -> talk.explain(bequests()))
                .add(Key.ESCAPE, isReplacing() ? "back" : "decide later", isReplacing() ? talk::speak : talk::putOff);
        List<Page> pages = Arrays.stream(BequestText.Detail.values())
                .map(detail -> page(marked, detail))
                .toList();
        return OneScreen.of(screens, prompt.question(), pages, footer)
                .asking(Text.of(marked == null ? "Mark one with its letter." : marked.label(), Ink.STRONG));
    }

    private Page page(Prompt.@Nullable Choice marked, BequestText.Detail detail) {
        BequestText text = new BequestText(talk.play().view());
        Page page = new Page().add("");
        for (Prompt.Choice choice : prompt.choices()) {
            Inherited bequest = choice.bequest();
            Text lead = choice.equals(marked)
                    ? Text.of("> " + choice.key(), Ink.KEY.reversed())
                    : Text.of("  " + choice.key(), Ink.KEY);
            page.hanging(lead.and(" "), bequest == null ? Text.of(choice.label()) : text.gift(bequest, detail));
            if (bequest != null && isReplacing()) {
                page.hanging(Text.of("    Burden ", Ink.LABEL), text.burden(bequest, detail));
            }
            page.gap();
        }
        if (!isReplacing()) {
            bequests().stream().limit(1).forEach(any -> page.field("Burden", text.offeredBurden(any, detail)));
            page.field("You hold", held());
        }
        return page;
    }

    private String held() {
        View view = talk.play().view();
        List<String> names = view.hero().bequests().stream()
                .map(held -> BequestNames.of(view.catalogue(), held))
                .toList();
        return names.isEmpty()
                ? "None yet. There is room for three, and each lasts for this game."
                : English.list(names) + (names.size() < Bequest.MOST_HELD ? "." : ". One of these would have to go.");
    }

    private void choose(Prompt.Choice choice) {
        talk.play().act(new Command.Choose(choice.key()));
    }

    private List<Inherited> bequests() {
        return prompt.choices().stream()
                .flatMap(choice -> Stream.ofNullable(choice.bequest()))
                .toList();
    }

    private boolean isReplacing() {
        return prompt.topic() == Prompt.Topic.REPLACE;
    }
}
