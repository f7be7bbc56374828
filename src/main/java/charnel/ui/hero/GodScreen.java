package charnel.ui.hero;

import charnel.content.creature.God;
import charnel.protocol.Command;
import charnel.protocol.HeroView;
import charnel.protocol.Landmark;
import charnel.sheet.describe.Describe;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Glyphs;
import charnel.ui.options.Action;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Pager;

/** The pages for the hero's god, and for the god of an altar. */
public record GodScreen(Playthrough play) {
    public void review() {
        HeroView hero = play.view().hero();
        God god = hero.god();
        if (god == null) {
            play.say("You serve no god. Stand at an altar and press "
                    + play.keys().name(Action.GO_DOWN) + " to hear its terms.");
            return;
        }
        int stars = God.stars(hero.piety());
        String next = stars < God.STARS.size() ? "; the next star comes at " + God.STARS.get(stars) : "";
        Text piety = Glyphs.stars(god, hero.piety()).and(Text.withNumbers("  " + hero.piety() + next));
        show(god, new Page().field("Piety", piety).gap(), new FooterKeys());
    }

    public void altar(Landmark altar) {
        God god = play.view().catalogue().gods().get(altar.subject());
        God served = play.view().hero().god();
        if (served != null && served.id().equals(god.id())) {
            review();
            return;
        }
        show(
                god,
                served == null
                        ? new Page()
                        : new Page()
                                .add(new Describe(play.view().catalogue()).wrath(served), Ink.BAD)
                                .gap(),
                new FooterKeys().add('J', "(a capital) join " + god.name(), () -> play.act(new Command.Worship())));
    }

    private void show(God god, Page page, FooterKeys footer) {
        page.addAll(new Describe(play.view().catalogue()).god(god));
        play.screens()
                .push(new Pager(
                        play.screens(),
                        Text.of(god.name() + " " + god.title(), Ink.of(god.colour())),
                        page,
                        footer.add(Key.ESCAPE, "back", play.screens()::pop)));
    }
}
