package charnel.content.power;

import charnel.content.basic.Definition;
import charnel.content.basic.Element;
import charnel.content.basic.Prose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a weapon adds to a blow that lands.
 *
 * @param name follows "of": "flaming"
 * @param element with {@code extraPercent}, adds that share of the blow as damage of this element
 * @param chance the percent of blows that also carry the effects; 0 is all
 * @param frequency its weight among random brands
 */
public record Brand(
        String id,
        @Prose String name,
        @Prose String description,
        @Nullable Element element,
        int extraPercent,
        int chance,
        List<Effect> effects,
        int frequency)
        implements Definition {}
