package charnel.bot.tally;

import charnel.bones.DeadHero;
import charnel.bot.sense.ItemValues;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.ghost.GhostFactory;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import charnel.protocol.SkillView;
import charnel.protocol.View;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A hero's numbers on reaching a floor, for comparing with the intended scale. */
public record HeroFigures(Place place, int xl, int hp, int ac, int ev, int ghostDamage) {
    static HeroFigures of(View view) {
        HeroView hero = view.hero();
        Stats stats = hero.stats();
        Map<String, Integer> skills = view.skills().stream()
                .collect(Collectors.toMap(skill -> skill.skill().id(), SkillView::level));
        DeadHero.Weapon weapon = view.inventory().stream()
                .filter(ItemView::equipped)
                .flatMap(item -> ItemValues.weapon(item).stream())
                .map(held -> new DeadHero.Weapon(
                        "", held.damage(), hero.offence().skill().id(), null))
                .findFirst()
                .orElse(null);
        DeadHero asDead = new DeadHero(
                hero.name(),
                hero.species().id(),
                hero.background().id(),
                hero.xl(),
                hero.maxHp(),
                stats.get(Stat.AC),
                stats.get(Stat.EV),
                stats.get(Stat.STRENGTH),
                DeadHero.Resists.NONE,
                false,
                skills,
                weapon,
                List.of(),
                null);
        return new HeroFigures(
                view.floor().place(),
                hero.xl(),
                hero.maxHp(),
                asDead.ac(),
                asDead.ev(),
                new GhostFactory(view.catalogue()).damage(asDead));
    }
}
