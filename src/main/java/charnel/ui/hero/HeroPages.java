package charnel.ui.hero;

import charnel.bones.Inherited;
import charnel.content.basic.Element;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.dead.Bequest;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import charnel.protocol.View;
import charnel.sheet.VowWords;
import charnel.sheet.describe.Describe;
import charnel.text.English;
import charnel.text.Ids;
import charnel.text.Wrap;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Glyphs;
import charnel.ui.screen.Pager;
import charnel.ui.wish.BequestText;
import java.util.List;
import java.util.stream.Collectors;

/** The page of the hero's stats. */
public record HeroPages(Playthrough play) {
    private static final int HALF = 39;
    private static final int GIVER_WIDTH = 11;

    public void overview() {
        View view = play.view();
        HeroView hero = view.hero();
        Page page =
                new Page().beside(body(hero), HALF, resistances(hero.stats())).section("Equipment");
        view.inventory().stream()
                .filter(ItemView::equipped)
                .forEach(item -> page.hanging(Text.of(item.letter() + " ", Ink.KEY), Glyphs.named(item)));
        if (!hero.keys().isEmpty()) {
            page.field("Keys", English.list(hero.keys()));
        }
        page.add(vows(view)).add(bequests(view));
        if (!hero.statuses().isEmpty()) {
            page.section("Just now");
        }
        Describe describe = new Describe(view.catalogue());
        hero.statuses()
                .forEach(held -> page.field(
                        English.capitalise(held.status().name()),
                        describe
                                .status(
                                        held.status(),
                                        view.catalogue().danger(view.floor().place()))
                                .stream()
                                .filter(line -> !line.isEmpty())
                                .collect(Collectors.joining(" "))));
        page.section(hero.species().name()).addAll(describe.species(hero.species()));
        Pager.show(
                play.screens(),
                hero.name() + " the " + hero.title() + ", "
                        + hero.species().name() + " "
                        + hero.background().name(),
                page);
    }

    private static Page vows(View view) {
        VowWords vows = new VowWords(view.catalogue(), view.setup().vows());
        Page page = new Page();
        if (!vows.ids().isEmpty()) {
            page.add("").section("Vows: score " + vows.bonus());
        }
        vows.known()
                .forEach(vow -> page.add(Text.of(vow.name() + ". ", Ink.STRONG).and(vow.description())));
        return page;
    }

    private static Page bequests(View view) {
        BequestText text = new BequestText(view);
        Page page = new Page();
        if (!view.hero().bequests().isEmpty()) {
            page.add("")
                    .section("Bequests: " + view.hero().bequests().size() + " of "
                            + Bequest.room(view.hero().stats()));
        }
        for (Inherited held : view.hero().bequests()) {
            page.field(Wrap.clip(held.giver(), GIVER_WIDTH), text.gift(held, BequestText.Detail.WITH_NUMBERS))
                    .field("  burden", text.burden(held, BequestText.Detail.WITH_NUMBERS));
        }
        return page;
    }

    private Page body(HeroView hero) {
        Stats stats = hero.stats();
        HeroView.Offence offence = hero.offence();
        return new Page(HALF - 1)
                .field("Level", hero.xl() + ", and " + hero.progress() + "% of the next")
                .field("Health", "HP " + hero.hp() + "/" + hero.maxHp() + ", MP " + hero.mp() + "/" + hero.maxMp())
                .field(
                        "Body",
                        "Str " + stats.get(Stat.STRENGTH) + ", Int " + stats.get(Stat.INTELLIGENCE) + ", Dex "
                                + stats.get(Stat.DEXTERITY))
                .field(
                        "Defence",
                        "AC " + stats.get(Stat.AC) + ", EV " + stats.get(Stat.EV) + ", block " + stats.get(Stat.BLOCK)
                                + "%")
                .field("Attack", "1-" + offence.maxDamage() + " in " + English.tenths(offence.delay()) + " turns")
                .field("To hit", offence.toHit() + (offence.reach() > 1 ? ", range " + offence.reach() : ""))
                .field("Score", play.view().chronicle().score() + "");
    }

    private static Page resistances(Stats stats) {
        Page page = new Page(HALF);
        for (Element element :
                List.of(Element.FIRE, Element.COLD, Element.ELECTRICITY, Element.POISON, Element.NEGATIVE)) {
            int taken = element.percentTakenBy(stats);
            Ink ink = taken > 100 ? Ink.BAD : taken < 100 ? Ink.GOOD : Ink.TEXT;
            page.add(Text.of(Ids.title(Ids.of(element)), Ink.LABEL)
                    .tab(13)
                    .and(taken == 100 ? "not resisted" : taken == 0 ? "immune" : "you take " + taken + "%", ink));
        }
        return page.add(Text.of("Will", Ink.LABEL)
                        .tab(13)
                        .and(Text.withNumbers(Integer.toString(stats.get(Stat.WILL)))))
                .add(Text.of("Invisible", Ink.LABEL).tab(13).and(stats.has(Stat.SEES_INVISIBLE) ? "seen" : "not seen"));
    }
}
