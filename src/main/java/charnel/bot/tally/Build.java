package charnel.bot.tally;

import charnel.bones.DeadHero;
import charnel.bot.sense.Appraisal;
import charnel.content.Place;
import charnel.content.Stat;
import charnel.content.Stats;
import charnel.ghost.GhostFactory;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import charnel.protocol.SkillView;
import charnel.protocol.View;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A hero's numbers on reaching a floor, for comparing with the intended scale. */
public record Build(Place place, int xl, int hp, int ac, int ev, int ghostDamage) {
    static Build of(View view) {
        HeroView hero = view.hero();
        Stats stats = hero.stats();
        Map<String, Integer> skills = view.skills().stream()
                .collect(Collectors.toMap(skill -> skill.skill().id(), SkillView::level));
        DeadHero.Weapon weapon = view.inventory().stream()
                .filter(ItemView::equipped)
                .flatMap(item -> Appraisal.weapon(item).stream())
                .map(held -> new DeadHero.Weapon("", held.damage(), held.skill().id(), null))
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
        return new Build(
                view.floor().place(),
                hero.xl(),
                hero.maxHp(),
                asDead.ac(),
                asDead.ev(),
                new GhostFactory(view.catalogue()).damage(asDead));
    }
}
