package charnel.store;

import static charnel.store.Games.CATALOGUE;
import static charnel.store.Samples.ID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.content.Alias;
import charnel.content.Alias.Sort;
import charnel.content.dead.Bequest;
import charnel.content.dead.WishKind.Task;
import charnel.engine.world.World;
import charnel.protocol.Command;
import charnel.protocol.Prompt;
import charnel.protocol.Session;
import charnel.store.disk.Home;
import charnel.store.json.Document;
import charnel.store.json.Json;
import charnel.store.save.Save;
import charnel.store.save.SaveSlot;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A save with wishes and bequests in it is checked, and outlives their renaming and retiring. */
class ChangedLivesTest {
    private static final String HELD = """
            [{'bequest': 'echoing-word', 'burden': 'forlorn', 'from': 'eld', 'line': ['Eld'], 'spell': 'magic-dart'}]""";

    @TempDir
    static Path models;

    private static final Map<Task, ObjectNode> UNDER_WAY = new EnumMap<>(Task.class);

    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /hero/bequests/0          | {'bequest': 'third-eye'}       | this content has no bequest "third-eye"
            /hero/bequests/0          | {'spell': 'tornado'}              | this content has no spell "tornado"
            /encounters/0dd5a11e/wish | {'goal': {'x': 900, 'y': 1}}      | wish.goal: is off the map
            /encounters/0dd5a11e/wish | {'floor': 'D:99'}                 | wish.floor: is no floor
            /encounters/0dd5a11e      | {'offers': -1}                    | offers: must be from 0
            /visitations/D:1/awaited/0 | {'place': 'D:99'}                | awaited[0].place: is no floor
            /visitations/D:1/awaited/0/departed/bones/hero | {'xl': 99}   | departed.bones.hero.xl: must be from 1 to 27
            /levels/D:5/stains        | {'900,1': 'eld'}                  | is off the map
            /levels/D:5/clouds        | {'1,1': {'cloud': 'flame', 'bonesId': 'eld'}} | bonesId: is not among the encounters
            /hero/body/statuses/laden | {'bonesId': 'eld'}                | laden.bonesId: is not among the encounters
            /levels/D:5/monsters/0    | {'distinction': {'hpPercent': 0}} | hpPercent: must be from 1
            /levels/D:5/monsters/0    | {'windUp': {'talent': 'magic-dart', 'from': {}, 'target': {'x': 900}}} | target: is off the map
            """)
    void aDamagedSaveIsRefusedWithItsField(String at, String change, String message) {
        ObjectNode save = underWay(Task.FINISH);
        ((ObjectNode) save.at("/world" + at)).setAll((ObjectNode) DataFolder.json(change));
        assertThatThrownBy(() -> ReleaseOne.open(save, CATALOGUE)).hasMessageContaining(message);
    }

    @Test
    void formerIdsAreRenamedWhereverTheyLie() {
        ObjectNode save = underWay(Task.FINISH);
        ObjectNode awaited = (ObjectNode) save.at("/world/visitations/D:1/awaited/0/departed");
        awaited.withObject("/bones/life").set("bequests", DataFolder.json(HELD));
        awaited.set(
                "history",
                DataFolder.json("[{'kind': 'bequeathed', 'at': '', 'game': '', 'text': '', 'thing': 'echoing-word'}]"));
        List<Alias> aliases = List.of(
                new Alias(Sort.BEQUEST, "old-echoing-word", "echoing-word", false),
                new Alias(Sort.BURDEN, "old-forlorn", "forlorn", false),
                new Alias(Sort.WISH, "old-finish", "finish", false));
        String text = save.toString();
        for (Alias alias : aliases) {
            assertThat(text).contains('"' + alias.now() + '"');
            text = text.replace('"' + alias.now() + '"', '"' + alias.was() + '"');
        }
        Save.Opened opened = Save.open(
                new Document("old.save", text.getBytes(StandardCharsets.UTF_8)), Games.with("aliases", aliases));
        assertThat(opened.lost()).isEmpty();
        assertThat(Json.line(opened.save().world()))
                .isEqualTo(Json.line(ReleaseOne.open(save, CATALOGUE).save().world()));
    }

    @Test
    void aRetiredVowIsDroppedAndTheOthersHold() {
        ObjectNode save = underWay(Task.FINISH);
        save.withObject("/world/setup").set("vows", DataFolder.json("['silence', 'thirst']"));
        try (Session session = resume(save, Sort.VOW, "silence")) {
            assertThat(session.takeNotices()).singleElement().asString().endsWith(": silence.");
            assertThat(session.view().setup().vows()).containsExactly("thirst");
        }
    }

    @Test
    void aRetiredBequestOrAbilityIsDropped() {
        ObjectNode save = underWay(Task.FINISH);
        ((ObjectNode) save.at("/world/hero/bequests/0")).put("bequest", "third-eye");
        ((ObjectNode) save.at("/world/levels/D:5/monsters/0"))
                .set("windUp", DataFolder.json("{'talent': 'gore-thrice', 'from': {}, 'target': {}}"));
        try (Session session = resume(save, Sort.BEQUEST, "third-eye")) {
            assertThat(session.takeNotices()).singleElement().asString().endsWith(": third-eye.");
            assertThat(Games.state(session)).doesNotContain("third-eye", "gore-thrice");
        }
    }

    @Test
    void aBequestOutlastsItsBurden() {
        ObjectNode save = underWay(Task.FINISH);
        ((ObjectNode) save.at("/world/hero/bequests/0")).put("burden", "gout");
        Session session = resume(save, Sort.BURDEN, "gout");
        assertThat(session.view().hero().bequests()).hasSize(1);
        assertThat(Games.type(session, "die").aftermath().orElseThrow().departed())
                .isNotNull();
    }

    @ParameterizedTest
    @EnumSource(names = {"FINISH", "COMPANY"})
    void aRetiredWishIsUndoneAndTheGhostAsksForAnother(Task task) {
        ObjectNode save = underWay(task);
        save.withObject("/world/encounters/" + ID + "/wish").put("kind", "pilgrimage");
        try (Session session = resume(save, Sort.WISH, "pilgrimage")) {
            World world = Games.world(session);
            assertThat(session.takeNotices()).singleElement().asString().endsWith(": pilgrimage.");
            assertThat(world.hero.body.statuses()).doesNotContainKey("laden");
            assertThat(world.level().monsters()).noneMatch(monster -> ID.equals(monster.bonesId));
            session.submit(new Command.Speak(ID));
            assertThat(session.view().prompt().orElseThrow().choices())
                    .extracting(Prompt.Choice::key)
                    .containsExactly(Prompt.Topic.TAKE_UP, Prompt.Topic.FIGHT);
        }
    }

    @Test
    void anOpenOfferOfARetiredBequestIsAskedAgain() {
        ObjectNode save = saved(Task.OFFERING, visits -> visits.bleedFor(ID));
        ((ObjectNode) save.at("/world/pending/prompt/choices/0/bequest")).put("bequest", "third-eye");
        try (Session session = resume(save, Sort.BEQUEST, "third-eye")) {
            assertThat(session.view().prompt()).isEmpty();
            assertThat(Visits.in(session)
                            .give(new Command.Speak(ID))
                            .inherit(Bequest.Kind.BLOOD)
                            .world()
                            .hero
                            .bequests)
                    .hasSize(1);
        }
    }

    private Session resume(ObjectNode save, Sort sort, String retired) {
        return ReleaseOne.resume(
                save, new Store(Home.at(root), Games.with("aliases", List.of(new Alias(sort, retired, null, true)))));
    }

    /** A save in which a wish has been taken up, by a hero who holds a bequest. */
    private static ObjectNode underWay(Task task) {
        ObjectNode save = UNDER_WAY
                .computeIfAbsent(task, unused -> saved(task, visits -> visits.give(new Command.TakeUpWish(ID))))
                .deepCopy();
        save.withObject("/world/hero").set("bequests", DataFolder.json(HELD));
        return save;
    }

    private static ObjectNode saved(Task task, Consumer<Visits> dealings) {
        Store store = Samples.store(models.resolve(task.name()));
        store.bonesWriter().add(Visits.wishing(task, Bequest.Kind.BLOOD));
        try (Session session = store.starter().start(Games.wizard("Ada", 1))) {
            dealings.accept(Visits.in(session).meet(ID, 18));
        }
        return ReleaseOne.tree(SaveSlot.named(store.home(), "Ada").save());
    }
}
