package charnel.content.check;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.content.Catalogue;
import charnel.content.floor.Layout;
import charnel.content.floor.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawingCheckTest {
    private static final Catalogue CATALOGUE = TestContent.CATALOGUE;

    private static List<String> problems(BiConsumer<DataField, Layout> check, String rows, Mark... legend) {
        List<Problem> problems = new ArrayList<>();
        check.accept(
                new DataField("test.json", "", problems),
                new Layout("test", "test", "A test.", List.of(), 1, null, List.of(rows.split(" / ")), List.of(legend)));
        return problems.stream()
                .map(problem -> problem.pointer() + " " + problem.message())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "#:::::# / :Ww.w*: / ###=###; ",
                "#:::::# / :W...*: / ###=###; /rows must have three places marked W or w, so that companions can come along",
                "#:::::# / :Www}*: / ###=###; /rows/1 column 6 cannot be reached on foot, without a trap",
                "#:::::# / :Www^*: / ###=###; /rows/1 column 6 cannot be reached on foot, without a trap",
                "#:::### / :Www+*# / #=#####; /rows/1 column 6 cannot be seen from outside",
                "#:::::# / :Www_*: / ###=###; /rows cannot hold stairs, an altar or a shop",
                "#:::::# / :Ww.w*:! / ###=###; /rows/1 column 8 is outside the seal"
            })
    void aVaultMustBeReachedAndSeenInto(String rows, @Nullable String problem) {
        assertThat(problems(new LayoutCheck(CATALOGUE)::ghostVault, rows))
                .isEqualTo(Stream.ofNullable(problem).toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "### / #!+ / ###; ",
                "### / #!# / ###; /rows/1 column 2 cannot be reached on foot, without a trap",
                ".>.; /rows/0 column 2 must lead to a branch that always starts on this piece's floor",
                ".<.; /rows cannot have a staircase up unless it is a whole floor",
                ".=.; '/rows cannot have a runed door or a transporter, which are for ghost vaults'"
            })
    void aSetPieceMustNotStrandOrMislead(String rows, @Nullable String problem) {
        assertThat(problems(new LayoutCheck(CATALOGUE)::setPiece, rows))
                .isEqualTo(Stream.ofNullable(problem).toList());
    }

    @Test
    void aKeyCannotBeLeftToChance() {
        assertThat(problems(
                        new LayoutCheck(CATALOGUE)::setPiece,
                        ".k.",
                        new Mark('k', null, null, null, 0, null, "ember-key", null)))
                .singleElement()
                .asString()
                .contains("may hold a key");
    }

    @Test
    void everyBundledLayoutPasses() {
        assertThat(ContentCheck.of(CATALOGUE)).isEmpty();
        assertThat(CATALOGUE.ghostVaults().all()).hasSizeGreaterThanOrEqualTo(20);
    }
}
