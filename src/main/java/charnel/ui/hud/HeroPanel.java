package charnel.ui.hud;

import charnel.content.basic.Colour;
import charnel.content.basic.Stat;
import charnel.content.creature.God;
import charnel.protocol.HeroView;
import charnel.protocol.StatusView;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.options.Action;
import java.util.ArrayList;
import java.util.List;

/** The top of the side panel: the hero's name and stats. */
final class HeroPanel {
    private static final int GAUGE_COLUMN = 11;

    private HeroPanel() {}

    static List<Text> lines(Playthrough play, int width) {
        HeroView hero = play.view().hero();
        List<Text> lines = new ArrayList<>();
        Text titled = Text.of(hero.name(), Ink.STRONG).and(" the " + hero.title());
        lines.add((titled.width() <= width ? titled : Text.of(hero.name(), Ink.STRONG)).clipped(width));
        lines.add(Text.of(hero.species().name() + " " + hero.background().name())
                .spread(figure("$", hero.gold()), width));
        lines.add(gauge("HP", hero.hp(), play.hpBefore(), hero.maxHp(), Glyphs.health(hero.hp(), hero.maxHp()), width));
        lines.add(gauge("MP", hero.mp(), hero.mp(), hero.maxMp(), Ink.of(Colour.LIGHT_BLUE), width));
        Text defence = figure("AC", hero.stats().get(Stat.AC))
                .and("  ")
                .and(figure("EV", hero.stats().get(Stat.EV)));
        lines.add(defence.spread(figure("XL", hero.xl()).and(" (" + hero.progress() + "%)"), width));
        lines.add(Text.of(hero.offence().name())
                .spread(Text.of("1-" + hero.offence().maxDamage(), Ink.STRONG), width));
        play.quiver()
                .shown()
                .ifPresent(ready -> lines.add(Text.of(play.keys().name(Action.AUTOFIRE) + " ", Ink.KEY)
                        .and(ready.name(), ready.magic() > hero.mp() ? Ink.FAINT : Ink.TEXT)
                        .spread(Text.withNumbers(ready.cost()), width)));
        God god = hero.god();
        if (god != null) {
            lines.add(Text.of(god.name(), Ink.of(god.colour())).spread(Glyphs.stars(god, hero.piety()), width));
        }
        if (!hero.statuses().isEmpty()) {
            lines.addAll(statuses(hero).wrapped(width));
        }
        return lines;
    }

    private static Text figure(String label, int number) {
        return Text.of(label + " ", Ink.LABEL).and(Integer.toString(number), Ink.STRONG);
    }

    private static Text gauge(String label, int value, int before, int most, Ink ink, int width) {
        Text line = figure(label, Math.max(0, value)).and("/" + most + " ").tab(GAUGE_COLUMN);
        return line.and(Text.gauge(value, before, most, width - line.width(), ink));
    }

    private static Text statuses(HeroView hero) {
        Text text = new Text();
        for (StatusView held : hero.statuses()) {
            String turns = held.turns() == Integer.MAX_VALUE ? "" : "(" + held.turns() + ")";
            text.and(English.capitalise(held.status().name()), held.status().harmful() ? Ink.BAD : Ink.GOOD)
                    .and(turns + " ", Ink.FAINT);
        }
        return text;
    }
}
