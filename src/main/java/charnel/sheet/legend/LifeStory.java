package charnel.sheet.legend;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Life;
import charnel.bones.Nature;
import charnel.bones.Origin;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.ghost.Killer;
import charnel.ghost.Mood;
import charnel.ghost.Trait;
import charnel.ghost.Weapons;
import charnel.protocol.Dossier;
import charnel.sheet.Wording;
import charnel.text.English;
import charnel.text.Spelt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How a hero lived, and how that ended. It tells only what the bones state and what stands out. */
record LifeStory(Dossier dossier, Catalogue catalogue) {
    /** How far from middling a trait must be to be worth telling. */
    private static final int MARKED = 20;

    private static final int FEWEST_FOR_A_HABIT = 10;
    private static final int A_NEAR_THING = 25;
    private static final int DEVOUT_STARS = 5;

    /** The player of a game in which nobody was named. */
    private static final String NO_PLAYER = "local";

    private static final Pattern COUNTS_NOTHING = Pattern.compile("(?<![\\d,.])0\\b");
    private static final Pattern LONG_NUMBER = Pattern.compile("\\b\\d{4,9}\\b");

    Prose life() {
        Bones bones = bones();
        DeadHero hero = bones.hero();
        String who = hero.name();
        String build = English.a(Wording.build(catalogue, bones));
        Prose prose = new Prose(bones.seed());
        if (hero.xl() == 1) {
            prose.say("%s was %s%s, and had hardly begun.", who, build, player());
        } else {
            prose.say(
                    "%s was %s%s, who rose to level %d.|%s, %s%s, lived to reach level %d.|%s went down into the dungeon as %s%s, and came to level %d.",
                    who, build, player(), hero.xl());
        }

        List<String> ways = new ArrayList<>();
        Optional.ofNullable(hero.weapon()).ifPresent(weapon -> ways.add("fought with " + weapon(weapon)));
        habit().ifPresent(ways::add);
        spell().ifPresent(ways::add);
        if (!ways.isEmpty()) {
            prose.say("They %s.", English.list(ways));
        }
        faith(prose);
        character(prose);
        return prose;
    }

    Prose end() {
        Bones bones = bones();
        String name = bones.hero().name();
        String where = Wording.whereDied(catalogue, bones);
        String day = Spelt.day(bones.diedAt());
        String after = bones.turns() > 0 ? ", after " + Spelt.count(bones.turns(), "turn") : "";
        Prose prose = new Prose(bones.seed());
        if (bones.won()) {
            prose.say("On %s%s, %s reached the bottom of it all and relieved the Keeper.", day, after, name);
        } else {
            prose.say(
                    "On %1$s%2$s, %3$s was killed %4$s by %5$s.|The end came on %1$s%2$s, when %5$s killed %3$s %4$s.|%3$s fell to %5$s %4$s on %1$s%2$s.",
                    day, after, name, where, bones.killer());
            lastFight(prose);
        }
        dossier.departed()
                .epitaph()
                .ifPresent(
                        words -> prose.say("The stone reads: \"%s\"|These words were cut on the stone: \"%s\"", words));
        if (dossier.departed().has(HistoryEntry.Kind.FLOOR_RETURNED)) {
            prose.say("That floor has since come back, just as it was left.");
        }
        return prose;
    }

    private Bones bones() {
        return dossier.departed().bones();
    }

    private String player() {
        Bones bones = bones();
        if (dossier.departed().stranger()) {
            return " from nobody knows where";
        }
        String by = bones.bot()
                ? " played by the bot"
                : bones.player().equals(NO_PLAYER) ? "" : " played by " + bones.player();
        Origin origin = bones.origin();
        return (origin == null ? "" : " from " + origin.game()) + by + (bones.wizard() ? " in wizard mode" : "");
    }

    private String weapon(DeadHero.Weapon weapon) {
        Origin origin = bones().origin();
        if (origin != null && origin.weapon() != null) {
            return English.a(origin.weapon());
        }
        String brand = weapon.name().contains(" of ") ? "" : Wording.ofBrand(catalogue, weapon.brand());
        if (Weapons.kindOf(weapon, catalogue).map(ItemKind::fixed).isPresent()) {
            return "the " + weapon.name();
        }
        return (weapon.name().matches("(?i)(an?|the) .*") ? weapon.name() : English.a(weapon.name())) + brand;
    }

    /** Blows and spells are told by the weapon and the favourite spell, so this is for the rarer ways. */
    private Optional<String> habit() {
        Life life = bones().lived();
        return Stream.of(Life.Habit.STABS, Life.Habit.SUMMONS, Life.Habit.SHOTS)
                .filter(habit -> life.count(habit) >= FEWEST_FOR_A_HABIT)
                .findFirst()
                .map(habit -> switch (habit) {
                    case STABS -> "stabbed " + Spelt.count(life.count(habit), "helpless foe");
                    case SUMMONS -> "called for help " + Spelt.times(life.count(habit));
                    default -> "loosed " + Spelt.count(life.count(habit), "shot");
                });
    }

    private Optional<String> spell() {
        return bones().hero().spells().stream()
                .max(Comparator.comparingInt(DeadHero.KnownSpell::casts))
                .map(known -> {
                    String spell = Wording.name(catalogue.spells(), known.id());
                    return known.casts() > 0 ? "cast " + spell + " " + Spelt.times(known.casts()) : "knew " + spell;
                });
    }

    private void faith(Prose prose) {
        Life life = bones().lived();
        String god = Wording.god(catalogue, bones()).orElse(null);
        if (god == null) {
            if (life.forsaken()) {
                prose.say("They had a god once, and turned away.");
            }
            return;
        }

        Integer stars = life.stars();
        if (life.forsaken()) {
            prose.say("Having forsaken one altar, they knelt to %s.", god);
        } else if (stars != null && stars >= DEVOUT_STARS) {
            prose.say("Few have stood higher with %s.|%s thought the world of them.", god);
        } else {
            prose.say("Their god was %s.|Their prayers went to %s.|%s had their worship.", god);
        }
    }

    private void character(Prose prose) {
        Nature nature = bones().nature();
        Arrays.stream(Trait.values())
                .filter(trait -> excess(trait) >= MARKED)
                .max(Comparator.comparingInt(this::excess))
                .ifPresent(trait -> prose.say(
                        "%s %s%s.",
                        bones().hero().name(),
                        reputation(trait),
                        evidence(nature, trait.key())
                                .map(deed -> ", and " + deed)
                                .orElse("")));
    }

    /** Altruism is measured by its lack, so only a low one has a story. */
    private int excess(Trait trait) {
        int above = bones().nature().trait(trait.key()) - Nature.MIDDLING;
        return trait == Trait.ALTRUISM ? -above : above;
    }

    private static String reputation(Trait trait) {
        return switch (trait) {
            case ALTRUISM -> "had little mercy";
            case ANGER -> "had a temper";
            case DEPRESSION -> "was seldom well";
            case VULNERABILITY -> "lived dangerously";
            case ACTIVITY -> "was always in a hurry";
            case SELF_CONSCIOUSNESS -> "hated to be seen";
            case IMMODERATION -> "could leave nothing alone";
            case GREGARIOUSNESS -> "did not like to be alone";
            case DUTIFULNESS -> "took duty seriously";
        };
    }

    private static Optional<String> evidence(Nature nature, String key) {
        return Optional.ofNullable(nature.evidence().get(key))
                .filter(deed -> !deed.isBlank() && !COUNTS_NOTHING.matcher(deed).find())
                .map(deed ->
                        LONG_NUMBER.matcher(deed).replaceAll(digits -> Spelt.number(Long.parseLong(digits.group()))));
    }

    private void lastFight(Prose prose) {
        Bones bones = bones();
        Life.Slayer slayer = bones.lived().slayer();
        dossier.other(slayer == null ? null : slayer.bones())
                .filter(killer -> killer.belongsTo(bones.player()))
                .ifPresent(
                        killer -> prose.say("%s had been the same player's hero, in an earlier game.", killer.name()));

        Killer killer = Killer.of(bones, catalogue);
        if ((killer.ghost() || killer.kind() != null) && killer.hpPercent() > 0 && killer.hpPercent() <= A_NEAR_THING) {
            prose.say(
                    "It was a near thing: the killer had only %d%% of its health left.|The killer was down to %d%% of its own health.",
                    killer.hpPercent());
        }

        String mood = bones.nature().mood();
        // The death has been told already, and a ghost's victim is possessed for no other reason.
        if (mood != null && !(killer.ghost() && mood.equals(Mood.POSSESSED.id()))) {
            prose.say(
                    "%s %s.",
                    bones.hero().name(),
                    evidence(bones.nature(), mood)
                            .orElse((bones.won() ? "won in " : "died in ") + English.a(mood) + " mood"));
        }

        List<String> companions = dossier.companions().stream()
                .filter(companion -> slayer == null || !companion.id().equals(slayer.bones()))
                .map(Departed::name)
                .toList();
        if (!companions.isEmpty()) {
            prose.say(
                    companions.size() == 1
                            ? "The ghost of %s already haunted that floor."
                            : "The ghosts of %s already haunted that floor.",
                    Wording.few(companions));
        }
    }
}
