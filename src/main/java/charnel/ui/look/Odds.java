package charnel.ui.look;

import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.protocol.Forecast;
import charnel.protocol.HeroView;
import charnel.protocol.MonsterView;
import charnel.protocol.Preview;
import charnel.protocol.View;
import charnel.text.English;
import charnel.travel.Matchup;
import charnel.travel.Threat;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A fight with one monster, in numbers. */
record Odds(View view, MonsterView monster) {
    private static final int YOURS = 15;
    private static final int ITS = 28;
    private static final int LONGEST_COUNTED = 99;

    /** The hero and the monster side by side. */
    Page table(int width) {
        HeroView hero = view.hero();
        Forecast forecast = view.forecast(monster.id());
        Matchup matchup = Matchup.of(view, monster);
        double byBlows = monster.hp() / forecast.yours().meanPerTurn();
        boolean spellsHelp =
                matchup.turnsToWin() < byBlows && !about(matchup.turnsToWin()).equals(about(Math.max(1, byBlows)));
        Page page = new Page(width)
                .add(new Text().tab(YOURS).and("You", Ink.LABEL).tab(ITS).and("It", Ink.LABEL))
                .add(row("Hit points", hero.hp() + "/" + hero.maxHp(), monster.hp() + "/" + monster.maxHp()))
                .add(row("AC and EV", defence(hero.stats()), defence(monster.stats())))
                .add(row(
                        "Chance to hit",
                        forecast.yours().hitPercent() + "%",
                        forecast.its().maxDamage() == 0 ? "-" : forecast.its().hitPercent() + "%"))
                .add(row(
                        "Most damage",
                        Integer.toString(forecast.yours().maxDamage()),
                        forecast.its().maxDamage() + brand()))
                .add(row("Turns to kill", about(Math.max(1, byBlows)), itsTurns(matchup)));
        return spellsHelp ? page.add(row("  with spells", about(matchup.turnsToWin()), "")) : page;
    }

    /** The same in one line, for the cursor. */
    Text summary() {
        Forecast forecast = view.forecast(monster.id());
        String its = forecast.its().maxDamage() == 0
                ? ""
                : " It hits " + forecast.its().hitPercent() + "%, up to "
                        + forecast.its().maxDamage() + ".";
        String fewest = forecast.turnsToKillYou() > LONGEST_COUNTED
                ? ""
                : " Could kill you in " + English.count(forecast.turnsToKillYou(), "turn") + ".";
        return Text.withNumbers(yours(forecast) + its + fewest);
    }

    /** A caster's fists say nothing of the fight, so the best spell that can be cast stands in if it beats them. */
    private String yours(Forecast forecast) {
        List<String> castable = view.spells().stream()
                .filter(spell -> spell.obstacle() == null)
                .map(spell -> spell.talent().id())
                .toList();
        return forecast.spells().stream()
                .filter(spell -> castable.contains(spell.talent().id())
                        && spell.meanPerUse() > forecast.yours().meanPerTurn())
                .max(Comparator.comparingDouble(Forecast.Menace::meanPerUse))
                .map(spell -> "Spells hit " + spell.odds().hitPercent() + "%, up to "
                        + spell.odds().maxDamage() + ".")
                .orElse("You hit " + forecast.yours().hitPercent() + "%, up to "
                        + forecast.yours().maxDamage() + ".");
    }

    /** As in "80% to hit, up to 12 damage". */
    static String phrase(Preview.Odds odds) {
        if (odds.immune()) {
            return "no effect";
        }
        List<String> parts = new ArrayList<>();
        if (odds.hitPercent() < 100) {
            parts.add(odds.hitPercent() + "% to hit");
        }
        if (odds.maxDamage() > 0) {
            parts.add("up to " + odds.maxDamage() + " damage");
        }
        if (odds.effectPercent() != null) {
            parts.add(odds.effectPercent() + "% to take hold");
        }
        return String.join(", ", parts);
    }

    /** What fighting these monsters one after another should cost. */
    static Text verdict(View view, List<MonsterView> foes) {
        long cost = Math.round(
                foes.stream().mapToDouble(foe -> Matchup.of(view, foe).cost()).sum());
        int hp = view.hero().hp();
        String beating =
                foes.size() == 1 ? "Beating it" : foes.size() == 2 ? "Beating both" : "Beating all " + foes.size();
        String price = cost == 0 ? "under 1" : cost > 10L * hp ? "over " + 10 * hp : "about " + cost;
        boolean hidden = foes.stream().map(MonsterView::ghost).anyMatch(ghost -> ghost != null && !ghost.studied());
        boolean sudden = cost < hp && foes.stream().anyMatch(foe -> Threat.isSudden(Matchup.of(view, foe)));
        return Text.of(beating + " should cost ")
                .and(price, cost >= hp ? Ink.BAD : cost * 2 >= hp ? Ink.KEY : Ink.GOOD)
                .and(Text.withNumbers(" of your " + hp + " HP" + (hidden ? ", or more." : ".")))
                .and(sudden ? " But a bad turn or two could kill you." : "", Ink.BAD);
    }

    private String itsTurns(Matchup matchup) {
        if (matchup.turnsToKillYou() > LONGEST_COUNTED) {
            return matchup.taken() > 0 ? about(Double.MAX_VALUE) : "-";
        }
        return about(Math.max(matchup.turnsToKillYou(), view.hero().hp() / matchup.taken())) + ", fewest "
                + matchup.turnsToKillYou();
    }

    private String brand() {
        return monster.kind().attacks().stream()
                .flatMap(attack -> view.catalogue().brands().find(attack.brand()).stream())
                .findFirst()
                .map(brand -> " (" + brand.name() + ")")
                .orElse("");
    }

    private static String about(double turns) {
        return turns > LONGEST_COUNTED ? "over " + LONGEST_COUNTED : "about " + (int) Math.ceil(turns);
    }

    private static String defence(Stats stats) {
        return stats.get(Stat.AC) + " and " + stats.get(Stat.EV);
    }

    private static Text row(String label, String yours, String its) {
        return Text.of(label, Ink.LABEL)
                .tab(YOURS)
                .and(Text.withNumbers(yours))
                .tab(ITS)
                .and(Text.withNumbers(its));
    }
}
