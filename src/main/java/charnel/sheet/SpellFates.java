package charnel.sheet;

import charnel.content.Catalogue;
import charnel.ghost.Ghost;
import charnel.ghost.SpellRoll;
import java.util.List;
import java.util.stream.Collectors;

/** What became of each spell that a dead hero knew. */
record SpellFates(Ghost ghost, Catalogue catalogue) {
    List<String> lines() {
        if (ghost.working().spells().isEmpty()) {
            return new Page().indented(ghost.name() + " knew no spells.").lines();
        }
        Table table = new Table("<>>>><").row("Spell", "Casts", "Failure", "Chance", "Roll", "");
        for (SpellRoll roll : ghost.working().spells()) {
            table.row(
                    name(roll.spell()), roll.casts(), roll.failure() + "%", roll.chance(), roll.roll(), verdict(roll));
        }
        return new Page()
                .table(table)
                .blank()
                .indented("A spell is kept if a roll of 1 to " + SpellRoll.OUT_OF
                        + " is at most its chance.\nThe chance is (50 - failure) squared, and nothing from 50% up.")
                .lines();
    }

    List<String> brief() {
        String rolls = ghost.working().spells().stream()
                .map(roll -> name(roll.spell()) + " " + verdict(roll) + odds(roll))
                .collect(Collectors.joining("; "));
        return rolls.isEmpty() ? List.of() : new Page().field("Spells", rolls).lines();
    }

    private static String odds(SpellRoll roll) {
        if (roll.verdict() != SpellRoll.Verdict.KEPT && roll.verdict() != SpellRoll.Verdict.FORGOTTEN) {
            return "";
        }
        return roll.chance() == 0
                ? " (no chance)"
                : " (rolled " + roll.roll() + (roll.roll() <= roll.chance() ? ", within " : ", over ") + roll.chance()
                        + ")";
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
