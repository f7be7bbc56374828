package charnel.ghost;

import charnel.text.Ids;

/** The state of mind in which a hero died. */
public enum Mood {
    FELL,
    MACABRE,
    BERSERK,
    MELANCHOLY,
    MAD,
    POSSESSED,
    FEY,
    SECRETIVE;

    public String id() {
        return Ids.of(this);
    }
}
