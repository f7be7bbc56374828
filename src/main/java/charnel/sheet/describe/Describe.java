package charnel.sheet.describe;

import charnel.content.Catalogue;
import charnel.content.basic.Definition;
import charnel.content.creature.Background;
import charnel.content.creature.God;
import charnel.content.creature.Species;
import charnel.content.creature.Vow;
import charnel.content.dead.HauntKind;
import charnel.content.floor.Trap;
import charnel.content.power.Ability;
import charnel.content.power.Cloud;
import charnel.content.power.Power;
import charnel.content.power.Spell;
import charnel.content.power.Status;
import charnel.content.power.Talent;
import charnel.protocol.Forecast;
import charnel.protocol.GearComparison;
import charnel.protocol.ItemView;
import charnel.protocol.MonsterView;
import charnel.protocol.TalentView;
import charnel.text.English;
import java.util.List;
import java.util.Optional;

/**
 * Descriptions, with every number derived from the data. Each is a list of unwrapped lines, in which an empty line parts
 * paragraphs. None starts with the thing's name, which the caller shows as a heading.
 */
public final class Describe {
    private final PowerWords powers;
    private final ItemWords items;
    private final MonsterWords monsters;
    private final HeroWords heroes;

    public Describe(Catalogue catalogue) {
        this.powers = new PowerWords(catalogue);
        this.items = new ItemWords(catalogue, powers);
        this.monsters = new MonsterWords(catalogue, powers);
        this.heroes = new HeroWords(catalogue, powers);
    }

    public List<String> power(Power power, int potency) {
        return powers.power(power, potency);
    }

    public List<String> talent(TalentView view) {
        Talent talent = view.talent();
        Power power = talent.power();
        String obstacle = view.obstacle();
        return Paragraphs.about(talent)
                .line(cost(view))
                .lines(
                        talent instanceof Spell
                                ? power(power, view.potency())
                                : powers.power(power, view.potency(), power.accuracy()))
                .paragraph()
                .line(talent instanceof Spell spell ? afterDeath(spell) : "")
                .line(obstacle == null ? "" : English.capitalise(obstacle))
                .done();
    }

    /** A spell apart from any caster. */
    List<String> spell(Spell spell, int potency) {
        return Paragraphs.about(spell)
                .line(Paragraphs.sentence(PowerWords.levelAndSchools(spell)))
                .lines(power(spell.power(), potency))
                .paragraph()
                .line(afterDeath(spell))
                .done();
    }

    private static String cost(TalentView view) {
        List<String> costs = new Paragraphs()
                .lineIf(view.magic() > 0, view.magic() + " MP")
                .lineIf(view.piety() > 0, view.piety() + " piety")
                .lineIf(view.gold() > 0, view.gold() + " gold")
                .done();
        String cost =
                (costs.isEmpty() ? "Costs nothing" : "Costs " + English.list(costs)) + ". Potency " + view.potency();
        if (view.talent() instanceof Spell spell) {
            return Paragraphs.sentence(PowerWords.levelAndSchools(spell)) + " " + cost + ", failure " + view.failure()
                    + "%.";
        }
        return view.talent() instanceof Ability ability && ability.cooldown() > 0
                ? cost + ". Ready again after " + English.count(ability.cooldown(), "turn") + "."
                : cost + ".";
    }

    private String afterDeath(Spell spell) {
        if (spell.heroOnly() || spell.barredFromGhosts()) {
            return "Your ghost would not keep this spell.";
        }
        return powers.catalogue()
                .spells()
                .find(spell.forMonsters())
                .map(other -> "Your ghost could keep it as " + other.name() + ".")
                .orElse("");
    }

    public List<String> item(ItemView item) {
        return items.item(item);
    }

    /** The hero's numbers that equipping an item would change, if any. */
    public Optional<String> comparison(GearComparison comparison) {
        return ItemWords.comparison(comparison.before(), comparison.after());
    }

    /** Describes a monster, except for HP, AC, EV and the chances to hit, which the caller shows beside the hero's. */
    public List<String> monster(MonsterView monster, Forecast forecast) {
        return monsters.monster(monster, forecast);
    }

    /** The part of that which tells what it can do in a fight. */
    public List<String> fighting(MonsterView monster, Forecast forecast) {
        return monsters.fighting(monster, forecast);
    }

    /** Describes a status at a potency. If the real one is unknown, pass the floor's danger. */
    public List<String> status(Status status, int potency) {
        return explained(status, powers.status(status, potency));
    }

    /** Describes a cloud at a potency. If the real one is unknown, pass the floor's danger. */
    public List<String> cloud(Cloud cloud, int potency) {
        return new Paragraphs()
                .lines(explained(cloud, powers.cloud(cloud, potency)))
                .lines(powers.glossary(cloud.effects(), potency))
                .done();
    }

    public List<String> trap(Trap trap, int danger) {
        Power power = trap.power();
        String area = power.radius() > 0 ? ", to all within " + English.count(power.radius(), "tile") : "";
        return Paragraphs.about(trap)
                .line("When trodden on" + area + ": " + new EffectWords(powers.catalogue(), danger).of(power.effects())
                        + ".")
                .line(trap.singleUse() ? "It works once." : "It works every time.")
                .lines(powers.glossary(power.effects(), danger))
                .done();
    }

    /** What a haunt of these hit dice can do. */
    public List<String> haunt(HauntKind haunt, int hitDice) {
        EffectWords words = new EffectWords(powers.catalogue(), hitDice);
        Paragraphs text = Paragraphs.about(haunt);
        haunt.acts().stream()
                .filter(act -> !act.effects().isEmpty())
                .map(act -> {
                    String from = act.range() == 0
                            ? "From anywhere"
                            : act.range() == 1 ? "From beside you" : "From " + act.range() + " tiles away";
                    return from + " it " + words.of(act.effects()) + (act.lethal() ? ". This can kill." : ".");
                })
                .distinct()
                .forEach(text::line);
        return text.done();
    }

    public List<String> species(Species species) {
        return heroes.species(species);
    }

    public List<String> background(Background background) {
        return heroes.background(background);
    }

    public List<String> god(God god) {
        return heroes.god(god);
    }

    public List<String> vow(Vow vow) {
        return heroes.vow(vow);
    }

    public String wrath(God god) {
        return heroes.wrath(god);
    }

    private static List<String> explained(Definition definition, List<String> phrases) {
        return Paragraphs.about(definition)
                .lines(phrases.stream().map(Paragraphs::sentence).toList())
                .done();
    }
}
