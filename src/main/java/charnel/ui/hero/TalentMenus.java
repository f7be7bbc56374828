package charnel.ui.hero;

import charnel.content.dead.Bequest;
import charnel.content.power.Ability;
import charnel.content.power.Spell;
import charnel.content.power.Talent;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.Lettered;
import charnel.protocol.TalentView;
import charnel.protocol.View;
import charnel.sheet.describe.Describe;
import charnel.text.English;
import charnel.text.Wrap;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.look.Aim;
import charnel.ui.options.Action;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Row;
import charnel.ui.screen.Screen;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Spells and abilities: using, reading about, memorising and forgetting them. */
public record TalentMenus(Playthrough play) {
    private static final int DETAIL_HEIGHT = 8;
    private static final int NAME_WIDTH = 30;
    private static final int MIDDLE_WIDTH = 36;
    private static final int RISKY_FAILURE = 10;
    private static final int RECKLESS_FAILURE = 30;

    public void cast() {
        choose("Cast which spell?", "cast", play.view()::spells, this::invoke, noSpells());
    }

    public void useAbility() {
        choose("Use which ability?", "use", play.view()::abilities, this::invoke, "You have no special abilities.");
    }

    public void review() {
        choose("Your spells: " + freeLevels(), "describe", play.view()::spells, this::describe, noSpells());
    }

    public void memorise() {
        choose(
                "Memorise which spell? " + freeLevels(),
                "memorise",
                play.view()::library,
                spell -> play.act(new Command.Memorise(spell.talent().id())),
                "You have no spells to learn. They are found in books.");
    }

    private String noSpells() {
        return "You know no spells."
                + (play.view().library().isEmpty() ? "" : " " + play.keys().name(Action.MEMORISE) + " memorises one.");
    }

    private String freeLevels() {
        return English.count(play.view().hero().spellLevels(), "spell level") + " free";
    }

    private void choose(
            String title,
            String verb,
            Supplier<List<TalentView>> source,
            Consumer<TalentView> chosen,
            String whenNone) {
        List<TalentView> talents = source.get();
        if (talents.isEmpty()) {
            play.say(whenNone);
            return;
        }
        String schools = talents.stream().anyMatch(talent -> talent.talent() instanceof Spell) ? "Schools" : "";
        List<Row> rows = new ArrayList<>(
                List.of(Row.heading("    " + Wrap.pad("Name", NAME_WIDTH) + middle(schools, "Cost") + " Failure")));
        for (TalentView talent : byLetter(talents)) {
            rows.add(Row.of(
                            talent.letter() == Lettered.NO_LETTER ? Key.NONE : talent.letter(),
                            label(talent),
                            () -> chosen.accept(talent))
                    .explained(() -> detail(talent)));
        }
        play.screens()
                .push(Menu.of(play.screens(), title, verb, () -> rows)
                        .withDetail(DETAIL_HEIGHT)
                        .noting(() ->
                                Text.withNumbers("MP " + play.view().hero().mp() + "/"
                                        + play.view().hero().maxMp())));
    }

    /** Any that have no letter come last. */
    static List<TalentView> byLetter(List<TalentView> talents) {
        String order = Lettered.LETTERS + Lettered.NO_LETTER;
        return talents.stream()
                .sorted(Comparator.comparingInt(talent -> order.indexOf(talent.letter())))
                .toList();
    }

    private static Text label(TalentView talent) {
        String schools = talent.talent() instanceof Spell spell
                ? spell.schools().stream()
                        .map(school -> school.title().replace(" Magic", ""))
                        .collect(Collectors.joining("/"))
                : "";
        String cost = cost(talent);
        Ink risk =
                talent.failure() >= RECKLESS_FAILURE ? Ink.BAD : talent.failure() >= RISKY_FAILURE ? Ink.KEY : Ink.GOOD;
        boolean ready = talent.obstacle() == null;
        return Text.of(
                        Wrap.fit(talent.talent().name() + (ready ? "" : " (not now)"), NAME_WIDTH - 1) + " ",
                        ready ? Ink.STRONG : Ink.FAINT)
                .and(middle(schools, cost.isEmpty() ? "none" : cost))
                .and(Wrap.padLeft(talent.failure() + "%", 8), risk);
    }

    private static String cost(TalentView talent) {
        List<String> parts = new ArrayList<>();
        if (talent.magic() > 0) {
            parts.add(talent.magic() + " MP");
        }
        if (talent.piety() > 0) {
            parts.add(talent.piety() + " piety");
        }
        if (talent.gold() > 0) {
            parts.add(talent.gold() + " gold");
        }
        if (talent.talent() instanceof Ability ability && ability.oncePerFloor()) {
            parts.add("once a floor");
        }
        return Wrap.clip(String.join(", ", parts), MIDDLE_WIDTH - 1);
    }

    /** Schools and cost share a column, since only talents with no schools have long costs. */
    private static String middle(String schools, String cost) {
        return Wrap.fit(schools, MIDDLE_WIDTH - cost.length() - 1) + " " + cost;
    }

    private Page detail(TalentView talent) {
        View view = play.view();
        Page page = new Page();
        if (talent.talent() instanceof Spell spell) {
            view.hero().bequests().stream()
                    .filter(held -> spell.id().equals(held.spell()))
                    .findFirst()
                    .ifPresent(held -> page.add(
                            English.possessive(held.giver()) + " bequest: free and sure, once in "
                                    + English.count(Bequest.cooldown(spell), "turn") + ".",
                            Ink.GHOSTLY));
        }
        return page.addAll(new Describe(view.catalogue()).talent(talent));
    }

    /** Uses a talent at once, or first has it aimed. */
    public void invoke(TalentView chosen) {
        Talent talent = chosen.talent();
        if (chosen.obstacle() != null || !talent.power().needsTarget()) {
            play.act(new Command.Invoke(talent.id(), null));
            return;
        }
        play.screens().unwind();
        play.screens()
                .push(new Aim(
                        play,
                        talent.name(),
                        Aimed.talent(talent.id()),
                        target -> new Command.Invoke(talent.id(), target)));
    }

    private void describe(TalentView spell) {
        Page warning =
                new Page().add("").add("Its levels are freed. It stays in your library, and can be memorised again.");
        Runnable forget = () -> play.act(new Command.Forget(spell.talent().id()));
        Screen question =
                Pager.confirm(play.screens(), "Forget " + spell.talent().name() + "?", warning, forget);
        FooterKeys footer =
                new FooterKeys().add('f', "forget it", () -> play.screens().push(question));
        play.screens()
                .push(new Pager(
                        play.screens(),
                        Text.of(spell.talent().name(), Ink.STRONG),
                        new Page().add("").add(detail(spell)),
                        footer.add(Key.ESCAPE, "back", play.screens()::pop)));
    }
}
