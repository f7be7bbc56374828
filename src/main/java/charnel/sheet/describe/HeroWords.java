package charnel.sheet.describe;

import charnel.content.Catalogue;
import charnel.content.basic.Skill;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.Background;
import charnel.content.creature.Boon;
import charnel.content.creature.Deed;
import charnel.content.creature.God;
import charnel.content.creature.Species;
import charnel.content.creature.Vow;
import charnel.content.power.Ability;
import charnel.content.power.Attack;
import charnel.sheet.Wording;
import charnel.text.English;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Describes species, backgrounds and gods. */
record HeroWords(Catalogue catalogue, PowerWords powers) {
    /** The typical potency of a god's powers when they are first granted. */
    private static final int CONVERTS_POTENCY = 10;

    List<String> species(Species species) {
        Stats stats = species.stats();
        List<String> traits = StatWords.without(stats, Stat.STRENGTH, Stat.INTELLIGENCE, Stat.DEXTERITY);
        return Paragraphs.about(species)
                .line("Strength " + stats.get(Stat.STRENGTH) + ", Intelligence " + stats.get(Stat.INTELLIGENCE)
                        + ", Dexterity " + stats.get(Stat.DEXTERITY) + ".")
                .lineIf(!traits.isEmpty(), Paragraphs.sentence(String.join(", ", traits)))
                .lines(StatWords.nature(stats))
                .lines(species.attacks().stream().map(this::extraBlow).toList())
                .lineIf(
                        !species.cannotWear().isEmpty(),
                        "Cannot wear "
                                + English.either(species.cannotWear().stream()
                                        .map(HeroWords::worn)
                                        .toList()) + ".")
                .lines(species.boons().stream()
                        .sorted(Comparator.comparingInt(Boon::at))
                        .map(boon -> (boon.at() <= 1 ? "From the start" : "At XL " + boon.at() + ", as well") + ": "
                                + boon(boon, Math.max(1, boon.at())))
                        .toList())
                .paragraph()
                .list("Quick to learn", skills(species.aptitudes(), 1, true))
                .list("Slow to learn", skills(species.aptitudes(), -1, true))
                .done();
    }

    private String extraBlow(Attack attack) {
        return "In one attack in two, may also " + attack.verb() + " the foe for " + powers.attack(attack, 1)
                + ". This grows with XL.";
    }

    private static String worn(Slot slot) {
        return switch (slot) {
            case WEAPON -> "a weapon";
            case SHIELD -> "a shield";
            case BODY -> "body armour";
            case CLOAK -> "a cloak";
            case HEAD -> "headgear";
            case HANDS -> "gloves";
            case FEET -> "boots";
            case NECK -> "an amulet";
            case FINGER -> "rings";
        };
    }

    /** The skills with positive amounts, or those with negative ones, largest first. */
    private static List<String> skills(Map<Skill, Integer> amounts, int sign, boolean signed) {
        return amounts.entrySet().stream()
                .filter(entry -> Integer.signum(entry.getValue()) == sign)
                .sorted(Comparator.comparing((Map.Entry<Skill, Integer> entry) -> -Math.abs(entry.getValue()))
                        .thenComparing(Map.Entry::getKey))
                .map(entry -> entry.getKey().title() + " "
                        + (signed
                                ? English.signed(entry.getValue())
                                : entry.getValue().toString()))
                .toList();
    }

    List<String> background(Background background) {
        List<String> kit =
                new ArrayList<>(background.kit().stream().map(this::gear).toList());
        if (background.gold() > 0) {
            kit.add(background.gold() + " gold");
        }
        return Paragraphs.about(background)
                .list("Adds", StatWords.of(background.stats()))
                .list("Skills", skills(background.skills(), 1, false))
                .list("Carries", kit)
                .list(
                        "Spells",
                        background.spells().stream()
                                .map(id -> catalogue.spells().get(id).name())
                                .toList())
                .list(
                        "Worships",
                        catalogue.gods().find(background.god()).map(god -> god.name() + " " + god.title()).stream()
                                .toList())
                .list(
                        "Suits",
                        background.recommended().stream()
                                .map(id -> catalogue.species().get(id).name())
                                .toList())
                .done();
    }

    private String gear(Background.Gear gear) {
        String name = (gear.plus() == 0 ? "" : English.signed(gear.plus()) + " ")
                + catalogue.items().get(gear.item()).name()
                + Wording.ofBrand(catalogue, gear.brand());
        return gear.count() > 1 ? English.count(gear.count(), name) : English.a(name);
    }

    List<String> god(God god) {
        return new Paragraphs()
                .line(god.description())
                .list("The cost", costs(god))
                .paragraph()
                .list("Likes", deeds(god, 1))
                .list("Dislikes", deeds(god, -1))
                .lineIf(god.refusesUndead(), "Refuses the undead.")
                .paragraph()
                .lines(god.boons().stream()
                        .map(boon -> (boon.at() == 0
                                        ? "At once"
                                        : "*".repeat(boon.at()) + " (" + God.STARS.get(boon.at() - 1) + " piety)")
                                + ": " + boon(boon, CONVERTS_POTENCY))
                        .toList())
                .line("Figures are for potency " + CONVERTS_POTENCY + ", which grows with XL and Invocations.")
                .paragraph()
                .line(wrath(god))
                .done();
    }

    /** What a god takes or forbids from the moment of joining. */
    private static List<String> costs(God god) {
        return god.boons().stream()
                .filter(boon -> boon.at() == 0)
                .flatMap(boon -> boon.stats().asMap().entrySet().stream())
                .filter(stat -> stat.getKey().isProhibition() || stat.getValue() < 0)
                .flatMap(stat -> StatWords.of(Stats.NONE.plus(stat.getKey(), stat.getValue())).stream())
                .toList();
    }

    List<String> vow(Vow vow) {
        return Paragraphs.about(vow)
                .list("You", StatWords.of(vow.stats()))
                .list("Every monster", StatWords.of(vow.monsters()))
                .lines(new TriggerWords(powers).forHero(vow.triggers(), 1))
                .line("Score " + English.signed(vow.scorePercent()) + "%.")
                .done();
    }

    String wrath(God god) {
        return god.wrath().isEmpty()
                ? ""
                : "Leaving " + god.name() + " brings wrath, which " + new EffectWords(catalogue, 0).of(god.wrath())
                        + ".";
    }

    private static List<String> deeds(God god, int sign) {
        List<String> deeds = new ArrayList<>();
        for (Deed deed : Deed.values()) {
            int tenths = god.deeds().getOrDefault(deed, 0);
            if (Integer.signum(tenths) == sign) {
                deeds.add(deed(deed) + " (" + (sign > 0 ? "+" : "") + Paragraphs.tenths(tenths) + ")");
            }
        }
        return deeds;
    }

    private static String deed(Deed deed) {
        return switch (deed) {
            case KILL_LIVING -> "killing the living";
            case KILL_UNHOLY -> "killing the undead and demons";
            case KILL_CASTER -> "killing casters";
            case KILL_IN_MELEE -> "killing hand to hand";
            case KILL_BY_MAGIC -> "killing by magic";
            case KILL_BY_ALLY -> "kills by your allies";
            case KILL_HELPLESS -> "killing the helpless";
            case EXPLORE -> "exploring";
            case CAST_SPELL -> "casting spells";
            case CAST_NECROMANCY -> "necromancy";
            case DRINK_POTION -> "drinking potions";
            case TRY_UNKNOWN -> "trying unknown items";
            case HARM_ALLY -> "harming allies";
            case BURY -> "burying the dead";
            case ROB_GRAVE -> "robbing graves";
            case SPEND_GOLD -> "each purchase in a shop";
            case INHERIT -> "inheriting from the dead";
            case DESCEND -> "reaching new floors";
        };
    }

    private String boon(Boon boon, int potency) {
        List<String> parts = new ArrayList<>(StatWords.of(boon.stats()));
        catalogue.spells().find(boon.spell()).ifPresent(spell -> parts.add("the spell " + spell.name()));
        catalogue.items().find(boon.item()).ifPresent(item -> parts.add(English.a(item.name())));
        Optional<Ability> ability = catalogue.abilities().find(boon.ability());
        ability.ifPresent(found -> parts.add(found.name()
                + (found.piety() > 0 ? " (" + found.piety() + " piety)" : "")
                + (found.gold() > 0 ? " (" + found.gold() + " gold)" : "")));
        List<String> sentences = new Paragraphs()
                .lineIf(!parts.isEmpty(), String.join(", ", parts) + ".")
                .lines(ability.map(found -> Paragraphs.sentence(powers.brief(found.power(), potency))).stream()
                        .toList())
                .lines(new TriggerWords(powers).forHero(boon.triggers(), potency))
                .done();
        return sentences.isEmpty() ? boon.message() : String.join(" ", sentences);
    }
}
