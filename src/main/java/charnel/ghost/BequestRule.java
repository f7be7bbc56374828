package charnel.ghost;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Inherited;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.Skill;
import charnel.content.dead.Bequest;
import charnel.content.power.Brand;
import charnel.content.power.Spell;
import charnel.text.Ids;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a ghost has to leave, from its bones alone. */
record BequestRule(Catalogue catalogue, Bones bones, Ghost ghost) {
    /** Something that it inherited comes first, so that a line can go on. The rest are its own, each of another kind. */
    List<Inherited> offers() {
        if (!catalogue.burdens().has(ghost.temperament().id())) {
            return List.of();
        }
        Rng rng = Rng.stream(bones.seed(), "bequests");
        List<Inherited> offers = new ArrayList<>();
        bones.lived().bequests().stream()
                .filter(held -> catalogue.bequests().has(held.bequest())
                        && (held.spell() == null || catalogue.spells().has(held.spell())))
                .max(Comparator.comparingInt(held -> held.line().size()))
                .ifPresent(held -> offers.add(give(
                        held.bequest(),
                        held.line(),
                        held.spell(),
                        catalogue
                                .items()
                                .find(held.item())
                                .filter(kind -> kind.weapon() != null)
                                .map(ItemKind::id)
                                .orElse(null),
                        catalogue.brands().find(held.brand()).map(Brand::id).orElse(null))));
        for (Bequest.Kind kind : rng.shuffled(List.of(Bequest.Kind.values()))) {
            boolean taken = offers.stream()
                    .anyMatch(offer -> catalogue.bequests().get(offer.bequest()).kind() == kind);
            if (offers.size() < Bequest.FOR_WISH && !taken) {
                source(kind).flatMap(source -> pick(kind, source)).ifPresent(bequest -> offers.add(own(bequest)));
            }
        }
        return offers;
    }

    /** The one that the hero cast most, and of equals the highest. */
    static Optional<Spell> favouriteSpell(DeadHero hero, Catalogue catalogue) {
        return hero.spells().stream()
                .filter(known -> catalogue.spells().has(known.id()))
                .max(Comparator.comparingInt(DeadHero.KnownSpell::casts)
                        .thenComparingInt(
                                known -> catalogue.spells().get(known.id()).level()))
                .map(known -> catalogue.spells().get(known.id()));
    }

    /** The id of what in this life gives a bequest of one kind. */
    private Optional<String> source(Bequest.Kind kind) {
        DeadHero hero = bones.hero();
        return switch (kind) {
            case SPELL ->
                favouriteSpell(hero, catalogue)
                        .map(spell ->
                                spell.schools().get(spell.schools().size() - 1).id());
            case BLOOD -> Optional.of(hero.species());
            case FAITH -> Optional.ofNullable(hero.god());
            case HEIRLOOM ->
                Optional.of(weapon().map(ItemKind::weapon)
                        .map(ItemKind.Weapon::skill)
                        .orElse(Skill.UNARMED_COMBAT)
                        .id());
            case LESSON -> Optional.of(Ids.of(Killer.of(bones, catalogue).danger(catalogue)));
            case SHADE -> Optional.of(ghost.manner().style().id());
        };
    }

    private Optional<Bequest> pick(Bequest.Kind kind, String source) {
        List<Bequest> ofKind = catalogue.bequests().all().stream()
                .filter(bequest -> bequest.kind() == kind)
                .toList();
        Rng rng = Rng.stream(bones.seed(), "bequest " + kind);
        return rng.pickAny(ofKind.stream()
                        .filter(bequest -> bequest.of().contains(source))
                        .toList())
                .or(() -> rng.pickAny(ofKind.stream()
                        .filter(bequest -> bequest.of().isEmpty())
                        .toList()));
    }

    private Optional<ItemKind> weapon() {
        return Optional.ofNullable(bones.hero().weapon()).flatMap(held -> Weapons.ordinaryKindOf(held, catalogue));
    }

    private Inherited own(Bequest bequest) {
        String spell = bequest.kind() == Bequest.Kind.SPELL
                ? favouriteSpell(bones.hero(), catalogue).map(Spell::id).orElse(null)
                : null;
        String item = bequest.kind() == Bequest.Kind.HEIRLOOM
                ? weapon().map(ItemKind::id).orElse(null)
                : null;
        return give(bequest.id(), List.of(), spell, item, item == null ? null : ghost.brand());
    }

    private Inherited give(
            String bequest,
            List<String> before,
            @Nullable String spell,
            @Nullable String item,
            @Nullable String brand) {
        List<String> line = new ArrayList<>(before);
        line.add(ghost.name());
        while (line.size() > Inherited.LONGEST_LINE) {
            line.remove(1);
        }
        // Bones that were written by hand may add a spell or a weapon to any bequest.
        Bequest.Kind kind = catalogue.bequests().get(bequest).kind();
        boolean weapon = kind == Bequest.Kind.HEIRLOOM && item != null;
        return new Inherited(
                bequest,
                ghost.temperament().id(),
                bones.id(),
                List.copyOf(line),
                kind == Bequest.Kind.SPELL ? spell : null,
                weapon ? item : null,
                weapon ? brand : null);
    }
}
