package charnel.ui.dead;

import charnel.content.ItemKind;
import charnel.content.basic.Colour;
import charnel.content.basic.Stat;
import charnel.content.power.Effect;
import charnel.protocol.Chronicle;
import charnel.protocol.Ending;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import charnel.protocol.View;
import charnel.sheet.VowWords;
import charnel.text.English;
import charnel.text.Wrap;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** How a game ended: the last blows, and what might have saved the hero. */
record DeathRecap(View view, Ending ending, boolean kept, String standing) {
    private static final int WIDTH = Page.WIDTH - Headstone.WIDTH;
    private static final int WOUNDS_SHOWN = 4;

    /** These work on the pack, so they would have saved nobody. */
    private static final List<Class<? extends Effect>> CHORES = List.of(
            Effect.Identify.class,
            Effect.Enchant.class,
            Effect.Rebrand.class,
            Effect.Recharge.class,
            Effect.RemoveCurse.class);

    private static final String EPILOGUE =
            "The old Keeper shows you which page is today's, and goes out by the door that you came in by. "
                    + "The chair is still cold. You trim the lamp, and begin to enter the names. "
                    + "Far above, a door shuts behind somebody.";

    Page page() {
        Page page = new Page().beside(Headstone.of(view, ending, kept), Headstone.WIDTH, story());
        VowWords vows = new VowWords(view.catalogue(), view.setup().vows());
        if (!vows.ids().isEmpty()) {
            page.add(vows.sentence().strip());
        }
        return kept && ending.outcome() == Ending.Outcome.WON ? page.gap().add(EPILOGUE, Ink.GHOSTLY) : page;
    }

    /** What might have saved the hero. It is empty if nothing could. */
    Page missedChances() {
        List<String> unused = ending.outcome() == Ending.Outcome.DIED ? unused() : List.of();
        return unused.isEmpty() ? new Page() : new Page().field("Unused", English.list(unused));
    }

    private Page story() {
        HeroView hero = view.hero();
        Chronicle chronicle = view.chronicle();
        int kills =
                chronicle.kills().values().stream().mapToInt(Integer::intValue).sum();
        Page page = new Page(WIDTH)
                .add(
                        English.capitalise(ending.cause()) + ".",
                        ending.outcome() == Ending.Outcome.DIED ? Ink.BAD : Ink.KEY)
                .add(hero.species().name() + " " + hero.background().name() + ", " + English.count(view.turn(), "turn")
                        + ", " + English.count(kills, "kill") + ".")
                .add(
                        kept
                                ? English.count(chronicle.score(), "point") + standing + "."
                                : "A duel changes nothing that is stored.")
                .gap();
        List<Chronicle.Wound> wounds = chronicle.wounds();
        if (ending.outcome() == Ending.Outcome.DIED) {
            wounds.subList(Math.max(0, wounds.size() - WOUNDS_SHOWN), wounds.size())
                    .forEach(wound -> page.add(line(wound, hero.maxHp())));
        }
        return page;
    }

    private Text line(Chronicle.Wound wound, int maxHp) {
        int left = Math.max(0, wound.hpLeft());
        return Text.of(Wrap.pad("Turn " + wound.turn(), 11), Ink.FAINT)
                .and(Wrap.fit(wound.source(), 22))
                .and(Wrap.padLeft("-" + wound.damage(), 5) + " ", Ink.BAD)
                .and(Text.gauge(left, wound.hpLeft() + wound.damage(), maxHp, 11, Ink.of(Colour.GREEN)))
                .and(Wrap.padLeft(left + " HP", 7), Ink.STRONG);
    }

    private List<String> unused() {
        List<String> unused = new ArrayList<>();
        view.abilities().stream()
                .filter(ability -> ability.obstacle() == null)
                .forEach(ability -> unused.add(ability.talent().name()));
        for (ItemView item : view.inventory()) {
            ItemKind kind = item.kind();
            if (kind != null
                    && kind.power() != null
                    && CHORES.stream().noneMatch(kind.power()::has)
                    && !isForsworn(item)
                    && (kind.charges() == 0 || item.charges() > 0)) {
                unused.add(item.name());
            }
        }
        if (!view.spells().isEmpty() && view.hero().mp() > 0) {
            unused.add(view.hero().mp() + " MP");
        }
        int most = 6;
        return unused.size() <= most
                ? unused
                : Stream.concat(unused.stream().limit(most - 1), Stream.of((unused.size() - most + 1) + " more"))
                        .toList();
    }

    private boolean isForsworn(ItemView item) {
        return view.hero()
                .stats()
                .has(
                        switch (item.category()) {
                            case POTION -> Stat.NO_POTIONS;
                            case SCROLL -> Stat.NO_SCROLLS;
                            default -> Stat.NO_WANDS;
                        });
    }
}
