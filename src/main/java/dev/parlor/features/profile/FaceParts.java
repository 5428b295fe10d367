package dev.parlor.features.profile;

/** What several {@link Animal}s share. An ear or a wing is the left one. */
final class FaceParts {
    static final String NOSE = "<path d='M29 39.5h6q-1 3.5-3 3.5t-3-3.5z' fill='#3a2418'/>";
    static final String SMILE =
            "<path d='M27.5 44.5q2.2 2.6 4.5-.8 2.3 3.4 4.5.8' fill='none' stroke='#3a2418' stroke-width='1.4' stroke-linecap='round'/>";
    static final String MUZZLE = "<ellipse cx='32' cy='43' rx='9' ry='7' fill='#fff6e6'/>";
    static final String BEAK =
            "<path d='M27.5 39.5q4.5-3 9 0L32 46z' fill='#f59b23' stroke='#b8650c' stroke-linejoin='round'/>";
    static final String EYE_PATCHES =
            "<circle cx='24' cy='34' r='7.5' fill='#fff6e6'/><circle cx='40' cy='34' r='7.5' fill='#fff6e6'/>";

    static final String BIG_NOSE = "<ellipse cx='32' cy='40.5' rx='4.4' ry='3' fill='#3a2418'/>";
    static final String GRIN =
            "<path d='M24 43q8 6.5 16 0' fill='none' stroke='#3a2418' stroke-width='1.5' stroke-linecap='round'/>";
    static final String TEETH = "<rect x='29.7' y='44.5' width='4.6' height='4.5' rx='1.2' fill='#fff'/>";
    static final String WHISKERS =
            "<path d='M23 42l-9-1.5M23 44.5l-8.5 2M41 42l9-1.5M41 44.5l8.5 2' stroke='#3a2418' stroke-width='.9' stroke-linecap='round'/>";
    static final String PALE_CHEEKS =
            "<path d='M12 37q14-2 20 5 6-7 20-5c0 10-9 17-20 17s-20-7-20-17z' fill='#fff6e6'/>";
    static final String EYE_WHITES =
            "<circle cx='24' cy='34' r='4.4' fill='#fff6e6'/><circle cx='40' cy='34' r='4.4' fill='#fff6e6'/>";
    static final String HEART_FACE =
            "<path d='M32 30c-4-9-17-6-17 6 0 10 8 17.5 17 17.5S49 46 49 36c0-12-13-15-17-6z' fill='#fff6e6'/>";
    static final String CAP = "<path d='M14.5 27.5a20 17.5 0 0 1 35 0q-17.5-5-35 0z' fill='S'/>";
    static final String BROAD_SNOUT =
            "<rect x='21.5' y='38' width='21' height='16.5' rx='8' fill='S'/><path d='M27.5 43v2.5M36.5 43v2.5M29 50q3 1.5 6 0' fill='none' stroke='#3a2418' stroke-width='1.8' stroke-linecap='round'/>";
    static final String LONG_BEAK =
            "<path d='M28.5 39q3.5-2.5 7 0L32 58z' fill='#f2c14e' stroke='#b8650c' stroke-linejoin='round'/>";
    static final String DARK_BEAK =
            "<path d='M28 39.5q4-2.5 8 0L32 46z' fill='#5a4a44' stroke='#3a2418' stroke-linejoin='round'/>";
    static final String ROUND_EAR =
            "<circle cx='17' cy='20' r='7.5' fill='F'/><circle cx='17' cy='20' r='4' fill='S'/>";
    static final String SMALL_EAR = "<circle cx='16' cy='23' r='4.8' fill='S'/>";
    static final String POINTED_EAR =
            "<path d='M13 30Q11 16 15 10q9 2 14 10z' fill='F'/><path d='M16.5 25q-1-7 1-10.5 4 2 6.5 5.5z' fill='#f5a9a0'/>";
    static final String SIDE_EAR =
            "<ellipse cx='10.5' cy='27' rx='8' ry='4' fill='F' transform='rotate(22 10.5 27)'/><ellipse cx='10.5' cy='27' rx='4.5' ry='1.8' fill='S' transform='rotate(22 10.5 27)'/>";
    static final String TUFT = "<path d='M32 21q-9-3-7-11 6 1 7 11z' fill='S'/>";
    static final String FLIPPER = "<ellipse cx='10' cy='52' rx='9' ry='4.5' fill='S' transform='rotate(-30 10 52)'/>";

    private FaceParts() {}
}
