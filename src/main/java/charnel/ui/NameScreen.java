package charnel.ui;

import charnel.content.creature.Background;
import charnel.content.creature.Species;
import charnel.content.dead.RuleSet;
import charnel.sheet.WinRecord;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.display.Display;
import charnel.ui.display.Key;
import charnel.ui.screen.Field;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Frame;
import charnel.ui.screen.Screen;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The last step before the map: a name, and which of the dead may appear. */
final class NameScreen implements Screen {
    static final int NAME_WIDTH = 30;
    private static final int RULES_ROW = 5;
    private static final int AWAITED_ROW = 16;

    /** Any printable key would be part of the name. */
    private static final int VOWS_KEY = Key.control('V');

    private final Lobby lobby;
    private final Species species;
    private final Background background;
    private final List<RuleSet> ruleSets;
    private final Field name;
    private int ruleSet;
    private WinRecord wins = WinRecord.EMPTY;
    private @Nullable AwaitedChoice awaited;

    NameScreen(Lobby lobby, Species species, Background background) {
        this.lobby = lobby;
        this.species = species;
        this.background = background;
        ruleSets = lobby.catalogue().ruleSets().all();
        ruleSet = Math.max(
                0,
                ruleSets.stream()
                        .map(RuleSet::id)
                        .toList()
                        .indexOf(lobby.launch().ruleSet()));
        name = new Field(Objects.requireNonNullElseGet(lobby.launch().name(), lobby::suggestName), NAME_WIDTH);
    }

    /** The dead are read after the first frame, so that keys typed ahead never wait for the store. */
    @Override
    public int delay() {
        return awaited == null ? 0 : Display.FOREVER;
    }

    @Override
    public void tick() {
        awaited = new AwaitedChoice(lobby.starter(), lobby.launch());
        wins = lobby.wins();
    }

    private FooterKeys offers() {
        FooterKeys offers = new FooterKeys()
                .add(Key.ENTER, "go down", this::begin)
                .add(Key.TAB, "another name", () -> name.suggest(lobby.suggestName()))
                .add(Key.DOWN, "other rules", () -> turn(1))
                .add(Key.UP, "", () -> turn(-1));
        awaited()
                .filter(AwaitedChoice::hasOthers)
                .ifPresent(choice -> offers.add(Key.RIGHT, "next ghost", () -> choice.turn(1))
                        .add(Key.LEFT, "", () -> choice.turn(-1)));
        return lobby.vows().offer(offers, VOWS_KEY, wins).add(Key.ESCAPE, "back", lobby.screens()::pop);
    }

    private Optional<AwaitedChoice> awaited() {
        return Optional.ofNullable(awaited)
                .filter(choice -> !ruleSets.get(ruleSet).awaits().isEmpty());
    }

    @Override
    public void draw(Pane pane) {
        Pane body = new Frame(
                        pane,
                        Text.of(English.capitalise(English.a(species.name() + " " + background.name())), Ink.STRONG),
                        offers())
                .body();
        body.write(3, 1, "What name goes on the stone? Type one, or keep this.", Ink.LABEL);
        body.write(3, RULES_ROW, "Which of the dead come back?", Ink.LABEL);
        Page rules = new Page(Page.WIDTH - 2);
        for (RuleSet rule : ruleSets) {
            boolean chosen = rule.id().equals(ruleSets.get(ruleSet).id());
            rules.add(Text.of(chosen ? "(*) " : "( ) ", Ink.KEY).and(rule.name(), chosen ? Ink.STRONG : Ink.TEXT))
                    .hanging(Text.of("    "), Text.of(rule.description(), chosen ? Ink.TEXT : Ink.FAINT));
        }
        body.writeAll(3, RULES_ROW + 2, rules.lines());
        awaited()
                .ifPresent(choice -> body.writeAll(
                        3, AWAITED_ROW, choice.page(Page.WIDTH - 2).lines()));
        name.draw(body, body.write(3, 3, "> ", Ink.KEY), 3);
    }

    @Override
    public void press(int key) {
        if (key == VOWS_KEY && awaited == null) {
            tick();
        }
        if (!offers().take(key)) {
            name.press(key);
        }
    }

    @Override
    public Optional<Field> field() {
        return Optional.of(name);
    }

    private void turn(int step) {
        ruleSet = Math.floorMod(ruleSet + step, ruleSets.size());
    }

    private void begin() {
        if (name.value().isEmpty()) {
            name.suggest(lobby.suggestName());
        } else {
            lobby.start(
                    name.value(),
                    species.id(),
                    background.id(),
                    ruleSets.get(ruleSet).id(),
                    awaited().map(AwaitedChoice::id).orElse(null));
        }
    }
}
