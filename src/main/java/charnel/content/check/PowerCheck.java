package charnel.content.check;

import charnel.content.Catalogue;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Terrain;
import charnel.content.power.Attack;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.grid.FieldOfView;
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

    void attack(DataField field, Attack attack) {
        field.at("damage").atLeast(attack.damage(), 1);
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
            references(each, effect);
            numbers(each, effect);
            each.at("growth").between(growth(effect), 0, MOST_GROWTH);
        });
    }

    private void references(DataField field, Effect effect) {
        if (effect instanceof Effect.Afflict afflict) {
            status(field, afflict.status());
        } else if (effect instanceof Effect.Flash flash) {
            status(field, flash.status());
        } else if (effect instanceof Effect.RaiseDead raise) {
            status(field, raise.status());
        } else if (effect instanceof Effect.Cure cure) {
            field.at("statuses").namesAll(cure.statuses(), catalogue.statuses(), "status");
        } else if (effect instanceof Effect.MakeCloud cloud) {
            field.at("cloud").names(cloud.cloud(), catalogue.clouds(), "cloud");
        } else if (effect instanceof Effect.Summon summon) {
            field.at("monsters").filled(summon.monsters());
            field.at("monsters").each(summon.monsters(), this::commonMonster);
        }
    }

    /** A monster that can appear any number of times. */
    void commonMonster(DataField field, String id) {
        field.names(id, catalogue.monsters(), "monster")
                .ifPresent(kind -> field.require(!kind.unique(), "\"" + id + "\" is unique, and this would double it"));
    }

    private void status(DataField field, String id) {
        field.at("status").names(id, catalogue.statuses(), "status");
    }

    private static void numbers(DataField field, Effect effect) {
        if (effect instanceof Effect.Afflict afflict) {
            field.at("chance").percent(afflict.chance());
        } else if (effect instanceof Effect.Summon summon) {
            field.at("limit").between(summon.limit(), 1, MOST_SUMMONS);
            field.at("turns").require(summon.turns().max() > 0, "must be at least 1");
        } else if (effect instanceof Effect.Push push) {
            field.at("tiles").require(push.tiles() != 0, "must not be 0");
        } else if (effect instanceof Effect.Noise noise) {
            field.at("radius").atLeast(noise.radius(), 1);
        } else if (effect instanceof Effect.Fright fright) {
            field.at("belowPercent").between(fright.belowPercent(), 1, 100);
        } else if (effect instanceof Effect.Enchant enchant) {
            field.at("category")
                    .require(
                            enchant.category() == ItemCategory.WEAPON || enchant.category() == ItemCategory.ARMOUR,
                            "must be \"weapon\" or \"armour\"");
        } else if (effect instanceof Effect.Reshape reshape) {
            field.at("terrain")
                    .require(isPlainGround(reshape.terrain()), "must be floor, shallow-water, ice, grass or rubble");
        }
    }

    private static boolean isPlainGround(Terrain terrain) {
        return switch (terrain) {
            case FLOOR, SHALLOW_WATER, ICE, GRASS, RUBBLE -> true;
            default -> false;
        };
    }

    private static int growth(Effect effect) {
        if (effect instanceof Effect.Damage damage) {
            return damage.growth();
        }
        if (effect instanceof Effect.Heal heal) {
            return heal.growth();
        }
        return effect instanceof Effect.Afflict afflict ? afflict.growth() : 0;
    }
}
