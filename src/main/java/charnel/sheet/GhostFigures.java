package charnel.sheet;

import charnel.bones.DeadHero;
import charnel.content.Catalogue;
import charnel.content.creature.Progression;
import charnel.ghost.Adjective;
import charnel.ghost.Ghost;
import charnel.text.English;
import charnel.text.Wrap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A ghost's stats, with how each was calculated. */
record GhostFigures(Ghost ghost, DeadHero hero, Catalogue catalogue) {
    private static final String AS_IN_LIFE = "as in life";

    List<String> body() {
        Table table = new Table("<<<")
                .row("Adjective", ghost.adjective().id(), "for " + levelsOfAdjective())
                .row("Hit dice", ghost.hitDice(), "the hero's experience level")
                .row("Hit points", ghost.maxHp(), AS_IN_LIFE)
                .row("AC", ghost.ac(), AS_IN_LIFE)
                .row("EV", ghost.ev(), AS_IN_LIFE)
                .row("Speed", Ghost.SPEED, "the same for every ghost")
                .row("Damage", ghost.damage(), "worked out below");
        String brand = ghost.brand();
        DeadHero.Weapon weapon = hero.weapon();
        if (brand != null && weapon != null) {
            table.row("Brand", Wording.name(catalogue.brands(), brand), "from the " + weapon.name());
        }
        resistances()
                .forEach((element, level) -> table.row(English.capitalise(element), resistance(level), AS_IN_LIFE));
        table.row("Invisible", ghost.seesInvisible() ? "seen" : "not seen", AS_IN_LIFE);
        String breathRoll = ghost.working().breath();
        if (breathRoll != null) {
            Ghost.Breath breath = ghost.breath();
            table.row(
                    "Breath",
                    breath == null ? "none" : breath.dice(),
                    breath == null ? breathRoll : name(breath) + ", accuracy " + breath.accuracy() + "; " + breathRoll);
        }
        return new PlainPage()
                .table(table)
                .blank()
                .indented(
                        "Being undead, it ignores torment, poison and negative energy, and suffers from Dispel Undead and holy attacks. Being insubstantial, it ignores sticky flame and constriction.")
                .lines();
    }

    List<String> damage() {
        Table table = new Table("<<>");
        ghost.working()
                .damage()
                .forEach(step -> table.row(
                        English.capitalise(step.rule()),
                        step.sum(),
                        "= " + Wrap.padLeft(Integer.toString(step.result()), 2)));
        return new PlainPage()
                .table(table)
                .blank()
                .indented("Each division rounds down. A hit does 1 to " + ghost.damage() + ".")
                .lines();
    }

    List<String> brief() {
        String brand = ghost.brand();
        PlainPage page = new PlainPage()
                .field(
                        "Body",
                        "HP " + ghost.maxHp() + ", AC " + ghost.ac() + ", EV " + ghost.ev() + ", damage "
                                + ghost.damage()
                                + (brand == null ? "" : " with " + Wording.name(catalogue.brands(), brand)) + gifts());
        Ghost.Breath breath = ghost.breath();
        return (breath == null ? page : page.field("Breath", name(breath) + ", " + breath.dice())).lines();
    }

    private String gifts() {
        StringBuilder gifts = new StringBuilder();
        resistances()
                .forEach((element, level) ->
                        gifts.append(level > 0 ? "; resists " + element : level < 0 ? "; weak to " + element : ""));
        return gifts + (ghost.seesInvisible() ? "; sees the invisible" : "");
    }

    private Map<String, Integer> resistances() {
        Map<String, Integer> levels = new LinkedHashMap<>();
        levels.put("fire", ghost.resists().fire());
        levels.put("cold", ghost.resists().cold());
        levels.put("electricity", ghost.resists().electricity());
        return levels;
    }

    private static String resistance(int level) {
        return level == 0 ? "not resisted" : (level > 0 ? "resisted " : "weak ") + ResistancePips.of(level);
    }

    private String name(Ghost.Breath breath) {
        return Wording.name(catalogue.abilities(), breath.ability());
    }

    private String levelsOfAdjective() {
        int[] levels = IntStream.rangeClosed(1, Progression.MAX_XL)
                .filter(xl -> Adjective.of(xl) == ghost.adjective())
                .toArray();
        return levels.length == 1
                ? "experience level " + levels[0]
                : "experience levels " + levels[0] + " to " + levels[levels.length - 1];
    }
}
