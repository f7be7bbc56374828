package charnel.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnglishTest {
    @ParameterizedTest
    @CsvSource({
        "ogre,an ogre",
        "rat,a rat",
        "unique blade,a unique blade",
        "unseen servant,an unseen servant",
        "hourglass,an hourglass",
        "+1 axe,a +1 axe"
    })
    void articlesGoBySound(String noun, String expected) {
        assertThat(English.a(noun)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "potion of curing,potions of curing",
        "scroll labelled ZUN,scrolls labelled ZUN",
        "gutter leech,gutter leeches",
        "amber jelly,amber jellies",
        "wolf,wolves",
        "orc crossbowman,orc crossbowmen",
        "human,humans",
        "archerfish,archerfish",
        "key,keys"
    })
    void pluralsChangeTheHeadOfThePhrase(String noun, String expected) {
        assertThat(English.plural(noun)).isEqualTo(expected);
    }

    @Test
    void oneTemplateServesHeroAndMonster() {
        String template = "{subject} <latch on to> {object's} leg with {its} teeth.";
        assertThat(Sentence.of(template, Noun.YOU, Noun.of("the ogre")))
                .isEqualTo("You latch on to the ogre's leg with your teeth.");
        assertThat(Sentence.of(template, Noun.of("the leech"), Noun.YOU))
                .isEqualTo("The leech latches on to your leg with its teeth.");
    }

    @Test
    void aNameThatLooksLikeATemplateStaysAName() {
        assertThat(Sentence.of("{subject} <are> here.", Noun.of("{object} <die>"), Noun.YOU))
                .isEqualTo("{object} <die> is here.");
    }
}
