package charnel.sheet.describe;

import charnel.bones.Inherited;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.Definition;
import charnel.content.basic.Terrain;
import charnel.content.dead.Bequest;
import charnel.content.dead.Burden;
import charnel.content.floor.Branch;
import charnel.protocol.ItemView;
import charnel.sheet.Wording;
import charnel.text.English;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Describes anything in the content by name. It knows nothing of any game, so it can give away no secret of one. */
public record Reference(Catalogue catalogue) {
    /** The potency, and the hero's level, at which figures are given. */
    private static final int SAMPLE = 10;

    private static final String AT_POTENCY = "Figures are for potency " + SAMPLE + ".";
    private static final String AT_LEVEL = "Figures are for a hero of XL " + SAMPLE + ".";

    public enum Topic {
        MONSTER,
        SPELL,
        ITEM,
        ARTEFACT,
        GOD,
        SPECIES,
        BACKGROUND,
        BRANCH,
        STATUS,
        BEQUEST,
        BURDEN,
        TERRAIN
    }

    public record Entry(Topic topic, String name, Supplier<List<String>> lines) {}

    /** Those whose names hold every word, in any case. One that is named exactly comes first, and the rest by name. */
    public List<Entry> find(Collection<Topic> topics, String typed) {
        List<String> words = List.of(typed.toLowerCase(Locale.ROOT).split("\\s+", -1));
        return topics.stream()
                .flatMap(this::entries)
                .filter(entry -> words.stream().allMatch(entry.name().toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparing((Entry entry) -> !entry.name().equalsIgnoreCase(typed))
                        .thenComparing(Entry::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private Stream<Entry> entries(Topic topic) {
        Describe describe = new Describe(catalogue);
        return switch (topic) {
            case MONSTER -> each(topic, catalogue.monsters().all(), new MonsterWords(catalogue, powers())::kind);
            case SPELL ->
                each(topic, catalogue.spells().all(), spell -> noting(describe.spell(spell, SAMPLE), AT_POTENCY));
            case ITEM, ARTEFACT ->
                each(
                        topic,
                        catalogue.items().all().stream()
                                .filter(kind -> (kind.fixed() != null) == (topic == Topic.ARTEFACT))
                                .toList(),
                        this::item);
            case GOD -> each(topic, catalogue.gods().all(), describe::god);
            case SPECIES -> each(topic, catalogue.species().all(), describe::species);
            case BACKGROUND -> each(topic, catalogue.backgrounds().all(), describe::background);
            case BRANCH -> each(topic, catalogue.branches().all(), this::branch);
            case STATUS ->
                each(topic, catalogue.statuses().all(), status -> noting(describe.status(status, SAMPLE), AT_POTENCY));
            case BEQUEST -> each(topic, catalogue.bequests().all(), this::bequest);
            case BURDEN -> each(topic, catalogue.burdens().all(), this::burden);
            case TERRAIN -> {
                Stream<Entry> ground = Stream.of(Terrain.values())
                        .filter(terrain -> terrain != Terrain.UNSEEN)
                        .map(terrain -> new Entry(topic, terrain.label(), () -> List.of(terrain.description())));
                Stream<Entry> traps =
                        each(topic, catalogue.traps().all(), trap -> noting(describe.trap(trap, SAMPLE), AT_POTENCY));
                Stream<Entry> clouds = each(
                        topic, catalogue.clouds().all(), cloud -> noting(describe.cloud(cloud, SAMPLE), AT_POTENCY));
                yield Stream.concat(ground, Stream.concat(traps, clouds));
            }
        };
    }

    private static <T extends Definition> Stream<Entry> each(
            Topic topic, List<T> all, Function<T, List<String>> lines) {
        return all.stream().map(one -> new Entry(topic, one.name(), () -> lines.apply(one)));
    }

    private static List<String> noting(List<String> lines, String note) {
        return new Paragraphs().lines(lines).paragraph().line(note).done();
    }

    private List<String> item(ItemKind kind) {
        ItemKind.Fixed fixed = kind.fixed();
        ItemView fresh = new ItemView(
                ' ',
                kind.name(),
                kind.category(),
                kind.colour(),
                1,
                kind,
                true,
                fixed == null ? 0 : fixed.plus(),
                fixed == null ? null : catalogue.brands().find(fixed.brand()).orElse(null),
                kind.stats(),
                kind.charges(),
                SAMPLE,
                fixed != null,
                false,
                false,
                0,
                null,
                false,
                null);
        return noting(
                new Describe(catalogue).item(fresh),
                kind.charges() > 0 || (kind.power() == null && fixed == null) ? "" : AT_POTENCY);
    }

    private List<String> branch(Branch branch) {
        Branch.Entrance entrance = branch.entrance();
        return Paragraphs.about(branch)
                .line("It has " + English.count(branch.floors(), "floor") + ", and suits a hero of XL "
                        + branch.danger().get(0) + " at the start.")
                .line(
                        entrance == null
                                ? ""
                                : "Its entrance is "
                                        + Wording.floors(catalogue, entrance.branch(), entrance.from(), entrance.to())
                                        + ".")
                .lineIf(branch.keysNeeded() > 0, "It takes " + English.count(branch.keysNeeded(), "key") + " to open.")
                .lineIf(branch.role() == Branch.Role.PORTAL, "It is open for a short while, and for one visit.")
                .lines(catalogue.rivalOf(branch).map(rival -> "Entering it closes " + rival.definite() + ".").stream()
                        .toList())
                .done();
    }

    private List<String> bequest(Bequest bequest) {
        BequestWords words = new BequestWords(catalogue, SAMPLE);
        Inherited bare = new Inherited(bequest.id(), "", "", List.of(), null, null, null);
        return noting(
                Paragraphs.about(bequest)
                        .lines(words.rules(bare))
                        .lines(words.glossary(bare))
                        .done(),
                AT_LEVEL);
    }

    private List<String> burden(Burden burden) {
        BequestWords words = new BequestWords(catalogue, SAMPLE);
        Inherited bare = new Inherited("", burden.id(), "", List.of(), null, null, null);
        return noting(
                Paragraphs.about(burden)
                        .lines(words.burdenRules(bare))
                        .lines(words.glossary(bare))
                        .done(),
                AT_LEVEL);
    }

    private PowerWords powers() {
        return new PowerWords(catalogue);
    }
}
