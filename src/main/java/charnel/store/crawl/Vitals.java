package charnel.store.crawl;

import charnel.bones.DeadHero;
import charnel.content.creature.Progression;
import charnel.protocol.UserError;
import charnel.store.crawl.DumpText.Line;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The block of figures under the hero's name.
 *
 * @param maxHp without draining or rage, as Crawl gives it to a ghost
 * @param strength as it stood at the end
 * @param stars of piety; absent if they are not shown
 * @param inHand the inventory letter of the first piece of equipment, which is the weapon if there is one
 */
record Vitals(
        int maxHp,
        int ac,
        int ev,
        int strength,
        DeadHero.Resists resists,
        boolean seesInvisible,
        @Nullable String god,
        @Nullable Integer stars,
        int gold,
        List<String> statuses,
        @Nullable String inHand) {
    static final Pattern HEALTH = Pattern.compile("^\\s*(?:Health|HP):");

    private static final Pattern HP = Pattern.compile(": +(-?\\d{1,9})/(\\d{1,9})(?: \\((\\d{1,9})\\))?\\s+AC:");
    private static final Pattern STATUSES = Pattern.compile("^\\s*@:");
    private static final Pattern AFTER_STATUSES = Pattern.compile("^\\s*[A-Za-z0}]:|^$");
    private static final Pattern GOD = Pattern.compile("\\bGod:\\s*\\*?([^\\[\\d(]{0,60})(?:\\[(\\*{0,6})\\.*])?");
    private static final Pattern SEES_INVISIBLE = Pattern.compile("(?:^\\s*SInv|\\bSeeInvis)\\s+([+.])(?!\\S)");
    private static final Pattern IN_HAND = Pattern.compile("^\\s*rFire.*?\\s([a-zA-Z]) - ");
    private static final Pattern LEVELS = Pattern.compile("\\+*\\.*|x*\\.*");
    private static final int MOST_RESISTANCE = 3;
    private static final int MOST_HP = 2000;
    private static final int MOST_ATTRIBUTE = 200;

    static Vitals read(DumpText text, Heading heading) {
        Line health = text.require(HEALTH, "the hero's health");
        Line status = text.after(health).stream()
                .filter(line -> line.has(STATUSES))
                .findFirst()
                .orElseThrow(() -> text.lacks("the hero's statuses"));
        Block block = new Block(text.lines().subList(health.number() - 1, status.number() - 1));
        MatchResult hp = health.read(HP, "the HP");
        if (Integer.parseInt(hp.group(1)) != heading.hp() || Integer.parseInt(hp.group(2)) != heading.maxHp()) {
            throw health.fault("the HP are " + hp.group(1) + "/" + hp.group(2) + ", but line "
                    + heading.line().number() + " says " + heading.hp() + "/" + heading.maxHp());
        }
        int xl = block.figure("XL", Progression.MAX_XL);
        if (xl != heading.xl()) {
            throw block.lineOf("XL:")
                    .fault("the XL is " + xl + ", but line " + heading.line().number() + " says " + heading.xl());
        }
        List<String> statuses = statuses(text, status);
        int maxHp = health.within("the maximum HP", Objects.requireNonNullElse(hp.group(3), hp.group(2)), 1, MOST_HP);
        MatchResult god = block.lineOf("God:").read(GOD, "the god");
        String godName = god.group(1).strip();
        return new Vitals(
                // Rage adds a half, rounded down.
                isRaging(statuses) ? (2 * maxHp + 2) / 3 : maxHp,
                block.figure("AC", MOST_ATTRIBUTE),
                block.figure("EV", MOST_ATTRIBUTE),
                block.figure("Str", MOST_ATTRIBUTE),
                new DeadHero.Resists(
                        block.resistance("rFire", MOST_RESISTANCE),
                        block.resistance("rCold", MOST_RESISTANCE),
                        block.resistance("rElec", 1)),
                block.first(SEES_INVISIBLE)
                        .orElseThrow(() -> block.lacks("SeeInvis or SInv"))
                        .equals("+"),
                godName.isEmpty() || godName.equals("No God") ? null : godName,
                god.group(2) == null
                        ? heading.stars()
                        : Integer.valueOf(god.group(2).length()),
                block.figure("Gold", Integer.MAX_VALUE),
                statuses,
                block.first(IN_HAND).orElse(null));
    }

    boolean isRaging() {
        return isRaging(statuses);
    }

    private static boolean isRaging(List<String> statuses) {
        return statuses.contains("berserking") || statuses.contains("berserk");
    }

    private static List<String> statuses(DumpText text, Line first) {
        String all = Stream.concat(Stream.of(first), text.between(first, AFTER_STATUSES).stream())
                .map(line -> line.text().strip())
                .collect(Collectors.joining(" "));
        return Arrays.stream(all.substring(all.indexOf(':') + 1).split(",", -1))
                .map(String::strip)
                .toList();
    }

    /** The lines from the health to the statuses. */
    private record Block(List<Line> lines) {
        Line lineOf(String label) {
            return lines.stream()
                    .filter(line -> line.text().contains(label))
                    .findFirst()
                    .orElseThrow(() -> lacks(label.replace(":", "")));
        }

        /** Corrosion can take a figure below nothing, which counts as nothing. */
        int figure(String label, int most) {
            Line line = lineOf(label + ":");
            String digits = line.read(Pattern.compile("\\b" + label + ":\\s*(-?\\d{1,9})(?![^\\s(])"), label)
                    .group(1);
            return digits.startsWith("-") ? 0 : line.within(label, digits, 0, most);
        }

        /** Only a row's start counts, since the equipment beside it may name a resistance too. */
        int resistance(String label, int pips) {
            Line line = lines.stream()
                    .filter(row -> row.text().stripLeading().startsWith(label))
                    .findFirst()
                    .orElseThrow(() -> lacks(label));
            String marks = line.read(
                            Pattern.compile(
                                    "^\\s*" + label + "\\s+(\u221e|[+.x](?: ?[+.x]){" + (pips - 1) + "})(?!\\S)"),
                            label)
                    .group(1)
                    .replace(" ", "");
            if (marks.equals("\u221e")) {
                return MOST_RESISTANCE;
            }
            if (!LEVELS.matcher(marks).matches()) {
                throw line.unreadable(label);
            }
            return marks.replace(".", "").length() * (marks.startsWith("x") ? -1 : 1);
        }

        Optional<String> first(Pattern pattern) {
            return lines.stream()
                    .flatMap(line -> line.find(pattern).stream())
                    .map(match -> match.group(1))
                    .findFirst();
        }

        UserError lacks(String label) {
            return lines.get(0).fault("the figures that start here lack " + label);
        }
    }
}
