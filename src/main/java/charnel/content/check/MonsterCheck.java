package charnel.content.check;

import charnel.content.Catalogue;
import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;

/** Checks a kind of monster. */
record MonsterCheck(Catalogue catalogue, PowerCheck powers) {
    private static final int MOST_HIT_DICE = 40;
    /** Added to the normal 10, any less would leave it no speed at all. */
    private static final int SLOWEST = -9;

    private static final int FASTEST = 40;

    void monster(DataField field, MonsterKind kind) {
        field.at("id").require(!kind.id().equals("ghost"), "\"ghost\" is kept for the ghosts of heroes");
        field.at("glyph")
                .require(
                        String.valueOf(kind.glyph()).matches("[a-zA-VX-Z&]"),
                        "must be a letter or &; W is kept for ghosts");
        field.at("hitDice").between(kind.hitDice(), 1, MOST_HIT_DICE);
        field.at("hp").atLeast(kind.hp(), 1);
        field.at("stats").at("speed").between(kind.stats().get(Stat.SPEED), SLOWEST, FASTEST);
        field.at("worth").atLeast(kind.worth(), -100);
        fighting(field, kind);
        field.at("habitats").each(kind.habitats(), this::habitat);
        field.at("band")
                .each(kind.band(), (each, follower) -> powers.commonMonster(each.at("monster"), follower.monster()));
        field.at("drops").namesAll(kind.drops(), catalogue.items(), "item");
        field.at("carries")
                .each(
                        kind.carries(),
                        (each, id) -> each.names(id, catalogue.items(), "item")
                                .ifPresent(
                                        item -> each.require(item.power() != null, "\"" + id + "\" cannot be used")));
        field.at("says").each(kind.says(), DataField::sentence);
    }

    private void fighting(DataField field, MonsterKind kind) {
        field.at("attacks").each(kind.attacks(), powers::attack);
        field.at("talents").each(kind.talents(), powers::talent);
        field.at("announces")
                .each(
                        kind.announces(),
                        (each, id) -> each.require(kind.talents().contains(id), "is not among its talents"));
        field.at("triggers").each(kind.triggers(), powers::trigger);
        field.at("stages").each(kind.stages(), powers::stage);
        field.at("talentChance").between(kind.talentChance(), kind.talents().isEmpty() ? 0 : 1, 100);
        powers.power(field.at("whenHurt"), kind.whenHurt());
        powers.power(field.at("atDeath"), kind.atDeath());
        field.at("trail").names(kind.trail(), catalogue.clouds(), "cloud");
    }

    private void habitat(DataField field, MonsterKind.Habitat habitat) {
        field.at("frequency").atLeast(habitat.frequency(), 1);
        field.at("branch")
                .names(habitat.branch(), catalogue.branches(), "branch")
                .ifPresent(branch -> BranchCheck.floors(field, habitat.from(), habitat.to(), branch));
    }
}
