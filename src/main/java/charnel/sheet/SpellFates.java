package charnel.sheet;

import charnel.content.Catalogue;
import charnel.ghost.Ghost;
import charnel.ghost.SpellRoll;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;

/** What became of each spell that a dead hero knew. */
record SpellFates(Ghost ghost, Catalogue catalogue) {
    List<String> lines() {
        if (ghost.working().spells().isEmpty()) {
            return new PlainPage().indented(ghost.name() + " knew no spells.").lines();
        }
        Table table = new Table("<>>>><").row("Spell", "Casts", "Failure", "Chance", "Roll", "");
        for (SpellRoll roll : ghost.working().spells()) {
            table.row(
                    name(roll.spell()),
                    roll.casts(),
                    roll.failure() + "%",
                    percent(roll.chance()) + "%",
                    isRolled(roll) ? percent(roll.roll()) : "-",
                    verdict(roll));
        }
        return new PlainPage()
                .table(table)
                .blank()
                .indented(
                        "A spell is kept if a roll out of 100 is at most its chance, which is\n(50 - failure) squared, over 25. There is no chance from 50% failure up.")
                .lines();
    }

    List<String> brief() {
        String rolls = ghost.working().spells().stream()
                .map(roll -> name(roll.spell()) + " " + verdict(roll) + odds(roll))
                .collect(Collectors.joining("; "));
        return rolls.isEmpty()
                ? List.of()
                : new PlainPage().field("Spells", rolls).lines();
    }

    private static String odds(SpellRoll roll) {
        if (isRolled(roll)) {
            return " (" + percent(roll.chance()) + "% chance, rolled " + percent(roll.roll()) + ")";
        }
        return roll.verdict() == SpellRoll.Verdict.FORGOTTEN ? " (no chance)" : "";
    }

    private static boolean isRolled(SpellRoll roll) {
        return roll.chance() > 0
                && (roll.verdict() == SpellRoll.Verdict.KEPT || roll.verdict() == SpellRoll.Verdict.FORGOTTEN);
    }

    /** Exact, since a rounded roll could seem to contradict its verdict. */
    private static String percent(int points) {
        return BigDecimal.valueOf(100L * points)
                .divide(BigDecimal.valueOf(SpellRoll.OUT_OF))
                .toPlainString();
    }

    private String verdict(SpellRoll roll) {
        String becomes = roll.becomes();
        return switch (roll.verdict()) {
            case KEPT -> becomes == null || becomes.equals(roll.spell()) ? "kept" : "kept as " + name(becomes);
            case FORGOTTEN -> "forgotten";
            case NO_MONSTER_VERSION -> "only for the living";
            case BARRED -> "barred from ghosts";
            case UNKNOWN -> "unknown to this game";
        };
    }

    private String name(String spell) {
        return Wording.name(catalogue.spells(), spell);
    }
}
