package charnel.content.check;

import charnel.content.Catalogue;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Terrain;
import charnel.content.power.Attack;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Spell;
import charnel.content.power.Stage;
import charnel.content.power.Trigger;
import charnel.grid.FieldOfView;
import java.lang.reflect.RecordComponent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks powers, effects and attacks, wherever they are written. */
record PowerCheck(Catalogue catalogue) {
    private static final int MOST_SUMMONS = 20;
    private static final int MOST_GROWTH = 1000;

    void power(DataField field, @Nullable Power power) {
        if (power == null) {
            return;
        }
        field.at("range").between(power.range(), 0, FieldOfView.RADIUS);
        field.at("radius").between(power.radius(), power.shape() == Power.Shape.BURST ? 1 : 0, FieldOfView.RADIUS);
        field.at("accuracy").atLeast(power.accuracy(), 0);
        field.at("effects")
                .require(!power.effects().isEmpty() || !power.onUser().isEmpty(), "must not be empty");
        effects(field.at("effects"), power.effects());
        effects(field.at("onUser"), power.onUser());
    }

    void trigger(DataField field, Trigger trigger) {
        field.at("chance").percent(trigger.chance());
        field.at("cooldown").atLeast(trigger.cooldown(), 0);
        field.at("message").sentence(trigger.message());
        power(field.at("power"), trigger.power());
    }

    void stage(DataField field, Stage stage) {
        field.at("belowPercent").between(stage.belowPercent(), 1, 100);
        field.at("message").sentence(stage.message());
        power(field.at("power"), stage.power());
        field.at("talents").each(stage.talents(), this::talent);
    }

    /** A spell or ability that a monster could have. */
    void talent(DataField field, String id) {
        field.require(
                catalogue.spells().has(id) || catalogue.abilities().has(id),
                "no spell or ability has the id \"" + id + "\"");
        field.require(
                catalogue.spells().find(id).filter(Spell::heroOnly).isEmpty(), "\"" + id + "\" has no monster version");
    }

    void attack(DataField field, Attack attack) {
        field.at("damage").atLeast(attack.damage(), 1);
        field.at("range").between(attack.range(), 0, FieldOfView.RADIUS);
        field.at("brand").names(attack.brand(), catalogue.brands(), "brand");
        onHit(field, attack.chance(), attack.effects());
    }

    /** The {@code chance} and {@code effects} of a blow. */
    void onHit(DataField field, int chance, List<Effect> effects) {
        field.at("chance").percent(chance);
        effects(field.at("effects"), effects);
        field.at("effects")
                .each(
                        effects,
                        (each, effect) -> each.require(
                                !(effect instanceof Effect.Strike), "a blow that strikes again would never end"));
    }

    void effects(DataField field, List<Effect> effects) {
        field.each(effects, (each, effect) -> {
            for (RecordComponent part : effect.getClass().getRecordComponents()) {
                byName(each.at(part.getName()), part.getName(), valueOf(part, effect));
            }
            if (effect instanceof Effect.Summon summon) {
                each.at("turns").require(summon.turns().max() > 0, "must be at least 1");
            }
        });
    }

    /** A field of one name means the same in every effect, so a new effect that uses these names is checked already. */
    private void byName(DataField field, String name, Object value) {
        switch (name) {
            case "status" -> field.names((String) value, catalogue.statuses(), "status");
            case "statuses" -> field.namesAll(ids(value), catalogue.statuses(), "status");
            case "cloud" -> field.names((String) value, catalogue.clouds(), "cloud");
            case "monsters" -> {
                field.filled(ids(value));
                field.each(ids(value), this::commonMonster);
            }
            case "growth" -> field.between((int) value, 0, MOST_GROWTH);
            case "chance" -> field.percent((int) value);
            case "limit" -> field.between((int) value, 1, MOST_SUMMONS);
            case "tiles" -> field.require((int) value != 0, "must not be 0");
            case "radius" -> field.atLeast((int) value, 1);
            case "belowPercent" -> field.between((int) value, 1, 100);
            case "category" ->
                field.require(
                        value == ItemCategory.WEAPON || value == ItemCategory.ARMOUR,
                        "must be \"weapon\" or \"armour\"");
            case "terrain" ->
                field.require(isPlainGround((Terrain) value), "must be floor, shallow-water, ice, grass or rubble");
            default -> {}
        }
    }

    private static List<String> ids(Object list) {
        return ((List<?>) list).stream().map(String.class::cast).toList();
    }

    private static Object valueOf(RecordComponent part, Effect effect) {
        try {
            return part.getAccessor().invoke(effect);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    /** A monster that can appear any number of times. */
    void commonMonster(DataField field, String id) {
        field.names(id, catalogue.monsters(), "monster")
                .ifPresent(kind -> field.require(!kind.unique(), "\"" + id + "\" is unique, and this would double it"));
    }

    private static boolean isPlainGround(Terrain terrain) {
        return switch (terrain) {
            case FLOOR, SHALLOW_WATER, ICE, GRASS, RUBBLE -> true;
            default -> false;
        };
    }
}
