package charnel.content.check;

import charnel.content.Catalogue;
import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.content.creature.Background;
import charnel.content.creature.Boon;
import charnel.content.creature.God;
import charnel.content.creature.Progression;
import charnel.content.creature.Species;
import charnel.content.creature.Vow;

/** Checks what a hero is made of: species, backgrounds and gods. */
record HeroCheck(Catalogue catalogue, PowerCheck powers) {
    /** One less and a skill would never be learnt. */
    private static final int WORST_APTITUDE = -4;

    private static final int BEST_APTITUDE = 10;
    private static final int FRAILEST_HP_PERCENT = -90;
    private static final int PACK_LETTERS = 52;

    void species(DataField field, Species species) {
        field.at("stats").at("hp-percent").atLeast(species.stats().get(Stat.HP_PERCENT), FRAILEST_HP_PERCENT);
        species.aptitudes()
                .forEach((skill, aptitude) ->
                        field.at("aptitudes").at(skill.id()).between(aptitude, WORST_APTITUDE, BEST_APTITUDE));
        field.at("attacks").each(species.attacks(), powers::attack);
        field.at("boons").each(species.boons(), (each, boon) -> boon(each, boon, Progression.MAX_XL));
        field.at("ghostBreath").names(species.ghostBreath(), catalogue.abilities(), "ability");
    }

    void background(DataField field, Background background) {
        field.at("titles").filled(background.titles());
        background
                .skills()
                .forEach((skill, level) -> field.at("skills").at(skill.id()).between(level, 0, Skill.MAX_LEVEL));
        field.at("kit").require(background.kit().size() <= PACK_LETTERS, "holds more than a pack can");
        field.at("kit").each(background.kit(), this::gear);
        field.at("spells").namesAll(background.spells(), catalogue.spells(), "spell");
        field.at("god").names(background.god(), catalogue.gods(), "god");
        field.at("piety").between(background.piety(), 0, God.MAX_PIETY);
        field.at("gold").atLeast(background.gold(), 0);
        field.at("recommended").filled(background.recommended());
        field.at("recommended").namesAll(background.recommended(), catalogue.species(), "species");
    }

    private void gear(DataField field, Background.Gear gear) {
        field.at("count").atLeast(gear.count(), 0);
        field.at("brand").names(gear.brand(), catalogue.brands(), "brand");
        field.at("item").names(gear.item(), catalogue.items(), "item").ifPresent(kind -> {
            field.at("count")
                    .require(
                            gear.count() <= 1 || kind.category().stacks(), "must be 1 for an item that does not stack");
            field.at("brand").require(gear.brand() == null || kind.weapon() != null, "is only for weapons");
        });
    }

    void vow(DataField field, Vow vow) {
        field.at("scorePercent").atLeast(vow.scorePercent(), 1);
        field.at("extraKeys").atLeast(vow.extraKeys(), 0);
        field.at("triggers").each(vow.triggers(), powers::trigger);
    }

    void god(DataField field, God god) {
        field.at("boons").each(god.boons(), (each, boon) -> boon(each, boon, God.STARS.size()));
        powers.effects(field.at("wrath"), god.wrath());
    }

    private void boon(DataField field, Boon boon, int latest) {
        field.at("at").between(boon.at(), 0, latest);
        field.at("triggers").each(boon.triggers(), powers::trigger);
        field.at("ability").names(boon.ability(), catalogue.abilities(), "ability");
        field.at("spell").names(boon.spell(), catalogue.spells(), "spell");
        field.at("item").names(boon.item(), catalogue.items(), "item");
    }
}
