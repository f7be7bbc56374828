package charnel.sheet.describe;

import charnel.bones.Inherited;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.Stats;
import charnel.content.dead.Bequest;
import charnel.content.dead.Burden;
import charnel.content.power.Ability;
import charnel.content.power.Power;
import charnel.content.power.Spell;
import charnel.content.power.Trigger;
import charnel.sheet.Wording;
import charnel.text.English;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A bequest and its burden in sentences, with the numbers that they have for a hero of one experience level. Bones
 * outlive content, so one that the content no longer has gives no sentences.
 */
public record BequestWords(Catalogue catalogue, int xl) {
    /** What it is, without numbers. */
    public String description(Inherited inherited) {
        return bequest(inherited).map(Bequest::description).orElse("");
    }

    /** What it does, in numbers. */
    public List<String> rules(Inherited inherited) {
        Paragraphs text = new Paragraphs();
        catalogue.spells().find(inherited.spell()).ifPresent(spell -> text.line(spell(spell)));
        catalogue.items().find(inherited.item()).ifPresent(kind -> text.line(heirloom(kind, inherited)));
        ability(inherited).ifPresent(ability -> text.line(ability(ability)));
        bequest(inherited).ifPresent(bequest -> text.lines(standing(bequest.stats(), bequest.triggers())));
        return text.done();
    }

    public String burdenName(Inherited inherited) {
        return Wording.name(catalogue.burdens(), inherited.burden());
    }

    public String burdenDescription(Inherited inherited) {
        return burden(inherited).map(Burden::description).orElse("");
    }

    public List<String> burdenRules(Inherited inherited) {
        return burden(inherited)
                .map(burden -> standing(burden.stats(), burden.triggers()))
                .orElse(List.of());
    }

    /** Who has handed it on. */
    public String line(Inherited inherited) {
        List<String> line = inherited.line();
        return line.size() < 2
                ? "It comes from " + inherited.giver() + "."
                : "It comes from " + inherited.founder() + ", by way of " + English.list(line.subList(1, line.size()))
                        + ".";
    }

    /** A line for each status, cloud and summoned monster that the rules name. */
    public List<String> glossary(Inherited inherited) {
        Stream<Trigger> triggers = Stream.concat(
                bequest(inherited).stream().flatMap(bequest -> bequest.triggers().stream()),
                burden(inherited).stream().flatMap(burden -> burden.triggers().stream()));
        Stream<Power> atLevel =
                Stream.concat(ability(inherited).stream().map(Ability::power), triggers.map(Trigger::power));
        return Stream.concat(
                        catalogue.spells().find(inherited.spell()).stream()
                                .map(spell -> powers().glossary(spell.power(), Bequest.potency(spell, xl))),
                        atLevel.map(power -> powers().glossary(power, xl)))
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    private String spell(Spell spell) {
        return spell.name() + " " + powers().brief(spell.power(), Bequest.potency(spell, xl))
                + ". No MP, no failure; once in " + English.count(Bequest.cooldown(spell), "turn") + ".";
    }

    private String ability(Ability ability) {
        int cooldown = Bequest.cooldown(ability);
        String often = ability.oncePerFloor()
                ? "once a floor"
                : cooldown > 1 ? "once in " + English.count(cooldown, "turn") : "at will";
        return "Ability, " + often + (ability.magic() > 0 ? ", " + ability.magic() + " MP" : "") + ": "
                + powers().brief(ability.power(), xl) + ".";
    }

    private String heirloom(ItemKind kind, Inherited inherited) {

        ItemKind.Weapon weapon = kind.weapon();
        return English.capitalise(English.a(kind.name())) + Wording.ofBrand(catalogue, inherited.brand())
                + (weapon == null
                        ? ""
                        : " (damage " + weapon.damage() + (weapon.twoHanded() ? ", two-handed" : "") + ")")
                + ", " + English.signed(Bequest.heirloomPlus(xl))
                + " in your hands, used with your best weapon skill. Its rule needs it wielded.";
    }

    /** What holds without being called on. */
    private List<String> standing(Stats stats, List<Trigger> triggers) {
        List<String> phrases = StatWords.of(stats);

        return new Paragraphs()
                .lineIf(!phrases.isEmpty(), Paragraphs.sentence(String.join(", ", phrases)))
                .lines(new TriggerWords(powers()).forHero(triggers, xl))
                .done();
    }

    private Optional<Bequest> bequest(Inherited inherited) {
        return catalogue.bequests().find(inherited.bequest());
    }

    private Optional<Burden> burden(Inherited inherited) {
        return catalogue.burdens().find(inherited.burden());
    }

    private Optional<Ability> ability(Inherited inherited) {
        return bequest(inherited).flatMap(bequest -> catalogue.abilities().find(bequest.ability()));
    }

    private PowerWords powers() {
        return new PowerWords(catalogue);
    }
}
