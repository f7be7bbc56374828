package charnel.ui.wish;

import charnel.bones.Inherited;
import charnel.content.dead.Bequest;
import charnel.protocol.Command;
import charnel.protocol.Prompt;
import charnel.protocol.View;
import charnel.sheet.BequestNames;
import charnel.text.English;
import charnel.text.Spelt;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Screen;
import charnel.ui.screen.ScreenStack;
import charnel.ui.wish.BequestText.Detail;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Choosing a bequest to take, or one to let go. The question can open in the middle of a run of keys, so a letter only
 * marks a choice, and it takes a capital that no fight uses to make it.
 *
 * @param incoming the bequest that room is being made for; not known in a game that was saved at that question
 */
record BequestChoice(
        Conversation talk, Prompt prompt, @Nullable Inherited incoming) {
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
        List<Page> pages = List.of(
                page(marked, choice -> true, Detail.WITH_NUMBERS),
                page(marked, choice -> choice.equals(marked), Detail.WITH_NUMBERS),
                page(marked, choice -> choice.equals(marked), Detail.PROSE),
                page(marked, choice -> false, Detail.PROSE));
        return OneScreen.of(screens, prompt.question(), pages, footer)
                .asking(Text.of(
                        marked == null
                                ? "Mark one with its letter, then press a capital " + TAKE + "."
                                : marked.label(),
                        Ink.STRONG));
    }

    /** The {@code counted} choices are shown with their numbers. */
    private Page page(Prompt.@Nullable Choice marked, Predicate<Prompt.Choice> counted, Detail burdens) {
        BequestText text = new BequestText(talk.play().view());
        Page page = new Page();
        for (Prompt.Choice choice : prompt.choices()) {
            Inherited bequest = choice.bequest();
            Detail detail = counted.test(choice) ? Detail.WITH_NUMBERS : Detail.PROSE;
            Text lead = choice.equals(marked)
                    ? Text.of("> " + choice.key(), Ink.KEY.reversed())
                    : Text.of("  " + choice.key(), Ink.KEY);
            page.hanging(lead.and(" "), bequest == null ? Text.of(choice.label()) : text.gift(bequest, detail));
            if (bequest != null && isReplacing()) {
                page.hanging(Text.of("    Burden ", Ink.LABEL), text.burden(bequest, Detail.PROSE));
            } else if (bequest != null && text.isHeld(bequest)) {
                page.add("    You hold this already.", Ink.BAD);
            }
            page.gap();
        }
        if (incoming != null) {
            page.field("To take", text.gift(incoming, Detail.PROSE)).field("Burden", text.burden(incoming, burdens));
        } else if (!isReplacing()) {
            bequests().stream().limit(1).forEach(any -> page.field("Burden", text.offeredBurden(any, burdens)));
            page.field("You hold", held());
        }
        return page;
    }

    private String held() {
        View view = talk.play().view();
        List<String> names = view.hero().bequests().stream()
                .map(held -> BequestNames.of(view.catalogue(), held))
                .toList();
        int room = Bequest.room(view.hero().stats());
        return names.isEmpty()
                ? "None yet. There is room for " + Spelt.number(room) + ", and each lasts for this game."
                : English.list(names) + (names.size() < room ? "." : ". One of these would have to go.");
    }

    private void choose(Prompt.Choice choice) {
        Playthrough play = talk.play();
        play.act(new Command.Choose(choice.key()));
        play.view()
                .prompt()
                .filter(next -> next.topic() == Prompt.Topic.REPLACE)
                .ifPresent(next -> play.screens().push(new BequestChoice(talk, next, choice.bequest()).screen()));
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
