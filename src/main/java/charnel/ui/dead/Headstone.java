package charnel.ui.dead;

import charnel.content.basic.Colour;
import charnel.protocol.Ending;
import charnel.protocol.View;
import charnel.text.Wrap;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import java.util.List;

/** The stone on the death screen. */
final class Headstone {
    static final int WIDTH = 21;

    private static final int FACE = 15;

    private Headstone() {}

    /** {@code kept} is false for a duel, where winning does not make the hero the Keeper. */
    static Page of(View view, Ending ending, boolean kept) {
        Ink stone = ending.outcome() == Ending.Outcome.WON ? Ink.KEY : Ink.TEXT;
        String motto = switch (ending.outcome()) {
            case DIED -> ending.bones() == null ? "AT REST" : "NOT AT REST";
            case WON -> kept ? "THE KEEPER" : "NOT TODAY";
            case QUIT -> "WALKED AWAY";
        };
        List<String> name = Wrap.lines(view.hero().name(), FACE);
        return new Page(WIDTH)
                .add("     _.-----._", stone)
                .add("   .'         '.", stone)
                .add(Text.of("  /", stone)
                        .and(centred(motto, FACE - 2), ending.bones() == null ? Ink.FAINT : Ink.GHOSTLY)
                        .and("\\", stone))
                .add(face(name.size() > 1 ? name.get(0) : "", Ink.STRONG, stone))
                .add(face(
                        Wrap.clip(String.join(" ", name.subList(name.size() > 1 ? 1 : 0, name.size())), FACE),
                        Ink.STRONG,
                        stone))
                .add(face("XL " + view.hero().xl(), Ink.TEXT, stone))
                .add(face(view.floor().place().toString(), Ink.TEXT, stone))
                .add("\\|,.\\\\,_.,/_,.\\|//,", Ink.of(Colour.GREEN));
    }

    private static Text face(String words, Ink ink, Ink stone) {
        return Text.of(" |", stone)
                .and(centred(Wrap.clip(words, FACE), FACE), ink)
                .and("|", stone);
    }

    private static String centred(String words, int width) {
        return Wrap.pad(" ".repeat(Math.max(0, width - Wrap.columns(words)) / 2) + words, width);
    }
}
