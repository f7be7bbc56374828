package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.bones.Deathplace;
import charnel.bones.Departed;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.engine.haunting.Belongings;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.ghost.Corpse;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import charnel.protocol.Report;
import charnel.store.bones.BonesCheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a death hands on, where earlier deaths or summons could muddle it. */
class LegacyTest {
    private static final String HALL = "#######\n#<@abc#\n#######";

    private static Bones bones(Scene scene) {
        return scene.view().ending().orElseThrow().bones();
    }

    @Test
    void theKillerIsThisDeathsAloneAndASummonerAnswersForWhatItCalled() {
        Scene scene = Scene.of(HALL);
        scene.monster('c', "terrier").killer = true;
        Actor summoner = scene.monster('b', "ogre");
        Actor called = scene.monster('a', "rat");
        called.summoner = summoner.id;
        called.expiresAt = 1000;
        HitPoints.hurt(scene.play(), scene.hero(), scene.hero().hp, Source.of(scene.play(), called, Source.Means.BLOW));
        scene.submit(new Command.Cancel());
        assertThat(bones(scene).level().monsters())
                .filteredOn(Deathplace.Creature::killer)
                .extracting(Deathplace.Creature::monster)
                .containsExactly("ogre");
    }

    @ParameterizedTest
    @CsvSource({"1,1,0,-3,0", "27,2000,200,3,100"})
    void bonesAtTheLimitsOfWhatTheStoreAllowsCanBeFoughtAndBuried(
            int xl, int hp, int attribute, int resist, int damage) {
        Corpse corpse = Corpse.named("Edda")
                .species("draconian")
                .xl(xl)
                .body(hp, attribute, attribute)
                .strength(attribute)
                .resists(resist, resist, resist)
                .weapon(damage, "")
                .mood("")
                .carrying("");
        TestContent.CATALOGUE
                .spells()
                .all()
                .forEach(spell -> corpse.spell(spell.id(), 0, 1_000_000).spell(spell.id(), 0, 1_000_000));
        BonesCheck.check(corpse.bones());
        Scene scene = Scene.of("#######\n#<@W..#\n#######").wizard("xl 27");
        // No one turn of the worst ghost that can be stored may end the scene early.
        char cloak = scene.give("cloak");
        Pack pack = scene.play().hero.pack;
        pack.replace(cloak, pack.get(cloak).asArtefact("of the Test", Stats.NONE.plus(Stat.HP_PERCENT, 5000)));
        scene.submit(new Command.Equip(cloak));
        Actor ghost = scene.ghost(corpse.bones());
        scene.submit(new Command.ReadMorgue("edda"));
        for (int turn = 0; turn < 100; turn++) {
            scene.hero().hp = scene.play().maxHp(scene.hero());
            scene.view().monsters().forEach(monster -> scene.view().forecast(monster.id()));
            scene.waitTurns(1);
        }
        scene.slay(ghost);
        scene.hero().pos = scene.at('W');
        scene.endure(10, new Command.Dig());
        assertThat(scene.encounter(corpse.bones()).standing).isEqualTo(Chronicle.Standing.AT_REST);
    }

    @Test
    void theGhostSleepsOnItsGoldToo() {
        Scene scene = Scene.of(HALL);
        scene.play().hero.gold = 143;
        assertThat(Belongings.left(TestContent.CATALOGUE, Departed.fresh(bones(scene.wizard("die")))))
                .filteredOn(
                        item -> item.kind().equals(TestContent.CATALOGUE.gold().id()))
                .extracting(Item::count)
                .containsExactly(143);
    }

    @Test
    void aLongMessageDoesNotMakeTheHerosOwnBonesUnusable() {
        Scene scene = Scene.of(HALL);
        scene.play().log.say(Report.Tone.GHOSTLY, "It was killed by " + "a very ".repeat(100) + "long name.");
        Bones bones = bones(scene.wizard("die")).stamped("ash", "2026-01-02T03:04:05Z", null);
        assertThatCode(() -> BonesCheck.check(bones)).doesNotThrowAnyException();
    }
}
