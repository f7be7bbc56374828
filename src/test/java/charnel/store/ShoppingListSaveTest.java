package charnel.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.engine.world.Item;
import charnel.engine.world.Shop;
import charnel.engine.world.World;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.Session;
import charnel.protocol.UserError;
import charnel.store.save.SaveSlot;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShoppingListSaveTest {
    @TempDir
    Path root;

    @Test
    void theListIsSavedAndFollowsItsWaresWhenAnotherIsRetired() {
        Store store = Samples.store(root);
        Pos pos;
        try (Session session = store.starter().start(Games.wizard("Ada", 1))) {
            World world = Games.world(session);
            pos = world.hero.body.pos;
            List<Item> wares = Stream.of("dagger", "war-axe", "plate-armour")
                    .map(id -> Item.of(Games.CATALOGUE.items().get(id), 1))
                    .toList();
            world.level().shops.put(pos, new Shop("stall", 100, wares));
            session.submit(new Command.Wait());
            session.submit(new Command.ListWare(world.place, pos, 0, true));
            session.submit(new Command.ListWare(world.place, pos, 2, true));
        }
        ObjectNode save = ReleaseOne.tree(SaveSlot.named(store.home(), "Ada").save());
        assertThat(listed(save, pos)).containsExactly("dagger", "plate-armour");

        ((ObjectNode) save.findValue("wares").get(0)).put("kind", "spork");
        assertThat(listed(save, pos)).containsExactly("plate-armour");

        ((ObjectNode) save.findValue("listed").get(1)).put("index", 9);
        assertThatThrownBy(() -> listed(save, pos))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("listed");
    }

    private static List<String> listed(ObjectNode save, Pos pos) {
        Shop shop = ReleaseOne.open(save, Games.CATALOGUE)
                .save()
                .world()
                .level()
                .shops
                .get(pos);
        return shop.listed().stream()
                .map(one -> shop.wares().get(one.index()).kind())
                .toList();
    }
}
