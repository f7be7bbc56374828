package charnel.content.check;

import charnel.content.Catalogue;
import charnel.content.creature.God;
import charnel.content.dead.HauntKind;
import charnel.content.floor.Trap;
import charnel.content.power.Ability;
import charnel.content.power.Brand;
import charnel.content.power.Cloud;
import charnel.content.power.Effect;
import charnel.content.power.Spell;
import charnel.content.power.Status;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks the definitions that are mostly effects: spells, abilities, statuses, brands, clouds, traps and haunts. */
record MagicCheck(Catalogue catalogue, PowerCheck powers) {
    private static final int TOP_SPELL_LEVEL = 9;

    void spell(DataField field, Spell spell) {
        field.at("level").between(spell.level(), 1, TOP_SPELL_LEVEL);
        field.at("schools").filled(spell.schools());
        field.at("forMonsters").names(spell.forMonsters(), catalogue.spells(), "spell");
        powers.power(field.at("power"), spell.power());
    }

    void ability(DataField field, Ability ability) {
        field.at("id")
                .require(
                        !catalogue.spells().has(ability.id()), "\"" + ability.id() + "\" is already the id of a spell");
        field.at("message").sentence(ability.message());
        Optional.ofNullable(ability.windUp()).ifPresent(field.at("windUp")::sentence);
        field.at("ghostsOf")
                .each(
                        ability.ghostsOf(),
                        (each, id) -> each.require(
                                AfterlifeCheck.shapesAManner(catalogue, id),
                                "\"" + id + "\" is no skill, background, style or temperament"));
        field.at("cooldown").atLeast(ability.cooldown(), 0);
        field.at("piety").between(ability.piety(), 0, God.MAX_PIETY);
        field.at("magic").atLeast(ability.magic(), 0);
        field.at("gold").atLeast(ability.gold(), 0);
        powers.power(field.at("power"), ability.power());
    }

    void status(DataField field, Status status) {
        field.at("barredBy").namesAll(status.barredBy(), catalogue.statuses(), "status");
        field.at("starts").sentence(status.starts());
        field.at("ends").sentence(status.ends());
        powers.effects(field.at("eachTurn"), status.eachTurn());
        powers.effects(field.at("atEnd"), status.atEnd());
        field.require(!renewsItself(status), "gives itself again, so it would never end");
    }

    private boolean renewsItself(Status status) {
        Set<String> reached = new HashSet<>();
        Deque<Status> waiting = new ArrayDeque<>(List.of(status));
        while (!waiting.isEmpty()) {
            Status next = waiting.remove();
            for (Effect effect : Stream.concat(next.eachTurn().stream(), next.atEnd().stream())
                    .toList()) {
                if (effect instanceof Effect.Afflict afflict && reached.add(afflict.status())) {
                    catalogue.statuses().find(afflict.status()).ifPresent(waiting::add);
                }
            }
        }
        return reached.contains(status.id());
    }

    void brand(DataField field, Brand brand) {
        field.at("extraPercent").atLeast(brand.extraPercent(), 0);
        field.at("element")
                .require(brand.extraPercent() == 0 || brand.element() != null, "is needed with extraPercent");
        field.at("frequency").atLeast(brand.frequency(), 0);
        powers.onHit(field, brand.chance(), brand.effects());
    }

    void cloud(DataField field, Cloud cloud) {
        powers.effects(field.at("effects"), cloud.effects());
    }

    void trap(DataField field, Trap trap) {
        field.at("frequency").atLeast(trap.frequency(), 0);
        powers.power(field.at("power"), trap.power());
    }

    void haunt(DataField field, HauntKind haunt) {
        field.at("id")
                .require(
                        HauntKind.TEMPERAMENTS.contains(haunt.id()),
                        "no temperament has the id \"" + haunt.id() + "\"");
        field.at("rises").sentence(haunt.rises());
        field.at("acts").filled(haunt.acts());
        field.at("acts").each(haunt.acts(), (each, act) -> {
            each.at("message").sentence(act.message());
            each.at("frequency").atLeast(act.frequency(), 1);
            each.at("range").atLeast(act.range(), 0);
            powers.effects(each.at("effects"), act.effects());
        });
    }
}
