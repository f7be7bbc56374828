package charnel.store;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.dead.RuleSet;
import charnel.engine.Engine;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Level;
import charnel.engine.world.World;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Command;
import charnel.protocol.Report;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Bones from a game with other content lose what is unknown here, and the rest is a ghost like any other. */
class UnknownContentTest {
    private static final int PATIENCE = 300;
    private static final String BONES = """
        {
          "format": 1, "id": "0dd5a11e", "seed": "7", "diedAt": "2026-03-14T21:05:09Z", "place": "D:5",
          "player": "local", "killer": "a jabberwock", "mayReturn": true,
          "hero": {
            "name": "Edda", "species": "octopode", "background": "fighter",
            "xl": 9, "maxHp": 150, "ac": 2, "ev": 5, "strength": 14,
            "weapon": {"name": "dagger", "baseDamage": 12, "skill": "short-blades", "brand": "vorpal"},
            "spells": [{"id": "tornado", "failure": 0}, {"id": "magic-dart", "failure": 0}]
          },
          "belongings": [{"item": "lajatang"}, {"item": "dagger", "brand": "vorpal"}],
          "level": {
            "rows": [
              "##########################",
              "#.......................<#",
              "#........................#",
              "#........................#",
              "##########################"
            ],
            "fell": {"x": 1, "y": 1},
            "monsters": [
              {"monster": "jabberwock", "x": 2, "y": 1, "hp": 70, "killer": true},
              {"monster": "rat", "x": 3, "y": 3, "hp": 1}
            ],
            "items": [{"x": 5, "y": 2, "item": {"item": "lajatang"}}]
          }
        }""";

    @TempDir
    Path root;

    private Store store;

    @BeforeEach
    void plantTheBones() {
        store = Samples.store(root);
        Samples.plant(store.home().bones().resolve("D-5/Edda-0dd5a11e.json"), BONES);
    }

    @Test
    void itsGhostIsMetInAVaultAndFought() {
        try (Session session = arrive(100)) {
            Games.world(session).level().vault.opened = true;
            assertFought(session);
        }
    }

    @Test
    void itsFloorComesBackWithoutTheUnknownMonsterAndItsGhostIsFought() {
        try (Session session = arrive(0)) {
            Level level = Games.world(session).level();
            assertThat(level.returned).isEqualTo(Samples.ID);
            assertThat(level.monsters())
                    .extracting(monster -> monster.kind)
                    .contains("rat")
                    .doesNotContain("jabberwock");
            assertThat(level.items.at(new Pos(5, 2)))
                    .noneMatch(item -> item.kind().equals("lajatang"));
            assertFought(session);
        }
    }

    /** Goes to the floor in the first game that is handed the bones. */
    private Session arrive(int vaultChance) {
        Setup setup = LongStream.range(0, PATIENCE)
                .mapToObj(seed -> Games.wizard("Ash", seed, RuleSet.DEFAULT, vaultChance))
                .filter(tried -> Games.world(
                                Games.type(Engine.start(Games.CATALOGUE, tried, store.source()), "goto D:5"))
                        .level()
                        .monsters()
                        .stream()
                        .anyMatch(monster -> Samples.ID.equals(monster.bonesId)))
                .findFirst()
                .orElseThrow();
        return Games.type(Games.hall(store.home()).start(setup), "xl 20", "goto D:5");
    }

    private void assertFought(Session session) {
        World world = Games.world(session);
        Level level = world.level();
        Encounter encounter = world.encounter(Samples.ID);
        level.monsters().stream()
                .filter(monster -> monster.bonesId == null)
                .toList()
                .forEach(level::remove);
        Actor ghost = level.monsters().get(0);
        assertThat(level.items.at(encounter.remains))
                .filteredOn(item -> item.belongsTo(Samples.ID))
                .singleElement()
                .matches(item -> item.kind().equals("dagger") && item.brand() == null);
        world.hero.body.pos = ghost.pos.neighbours().stream()
                .filter(pos -> level.ground.at(pos).isGround())
                .findFirst()
                .orElseThrow();

        List<Report> reports = new ArrayList<>();
        for (int blow = 0; blow < PATIENCE && encounter.standing == Standing.WALKING; blow++) {
            Games.type(session, "heal");
            reports.addAll(session.submit(new Command.Move(Direction.toward(world.hero.body.pos, ghost.pos))));
        }

        assertThat(reports)
                .anyMatch(report -> report instanceof Report.Message message
                        && message.text().startsWith("Edda's ghost jabs you"));
        assertThat(encounter.shown).contains("magic-dart").doesNotContain("tornado", "vorpal");
        assertThat(new PlayContext(Games.CATALOGUE, world).dead.ghost(encounter).brand())
                .isNull();
        assertThat(encounter.standing).isEqualTo(Standing.BEATEN);
        assertThat(session.takeNotices()).isEmpty();
    }
}
