package dev.parlor.features.profile;

import static dev.parlor.features.profile.FaceParts.BEAK;
import static dev.parlor.features.profile.FaceParts.BIG_NOSE;
import static dev.parlor.features.profile.FaceParts.BROAD_SNOUT;
import static dev.parlor.features.profile.FaceParts.CAP;
import static dev.parlor.features.profile.FaceParts.DARK_BEAK;
import static dev.parlor.features.profile.FaceParts.EYE_PATCHES;
import static dev.parlor.features.profile.FaceParts.EYE_WHITES;
import static dev.parlor.features.profile.FaceParts.FLIPPER;
import static dev.parlor.features.profile.FaceParts.GRIN;
import static dev.parlor.features.profile.FaceParts.HEART_FACE;
import static dev.parlor.features.profile.FaceParts.LONG_BEAK;
import static dev.parlor.features.profile.FaceParts.MUZZLE;
import static dev.parlor.features.profile.FaceParts.NOSE;
import static dev.parlor.features.profile.FaceParts.PALE_CHEEKS;
import static dev.parlor.features.profile.FaceParts.POINTED_EAR;
import static dev.parlor.features.profile.FaceParts.ROUND_EAR;
import static dev.parlor.features.profile.FaceParts.SIDE_EAR;
import static dev.parlor.features.profile.FaceParts.SMALL_EAR;
import static dev.parlor.features.profile.FaceParts.SMILE;
import static dev.parlor.features.profile.FaceParts.TEETH;
import static dev.parlor.features.profile.FaceParts.TUFT;
import static dev.parlor.features.profile.FaceParts.WHISKERS;

import java.util.Locale;

/**
 * The faces of avatars, in a box of 64 by 64. In their SVG, F stands for the fur's colour and S for its shade. A picked avatar is
 * stored by its animal's name.
 */
enum Animal {
    BEAR("#b9835a", "#7f5233", ROUND_EAR, MUZZLE + NOSE + SMILE),
    CAT(
            "#b3b7c6",
            "#7c8196",
            POINTED_EAR,
            "<path d='M27.5 19.5v5M32 19v7M36.5 19.5v5M13.5 39.5l6 1M14.5 44l5.5-1M50.5 39.5l-6 1M49.5 44l-5.5-1' stroke='S' stroke-width='1.8' stroke-linecap='round'/>"
                    + NOSE + SMILE),
    HARE(
            "#fdf3e3",
            "#c9b69c",
            "<ellipse cx='23' cy='14' rx='5.5' ry='12' fill='F' transform='rotate(-10 23 14)'/>"
                    + "<ellipse cx='23' cy='14' rx='2.5' ry='8' fill='#f5a9a0' transform='rotate(-10 23 14)'/>",
            TEETH + NOSE + SMILE),
    FOX(
            "#ef9245",
            "#b85f1e",
            "<path d='M13 31Q9 17 13 7q11 4 16 14z' fill='F'/>" + "<path d='M16 25q-2-7-.5-12 5 3 8 8z' fill='S'/>",
            PALE_CHEEKS + NOSE + SMILE),
    OWL("#b9835a", "#7f5233", "<path d='M14 30Q10 20 11 13q8 1 16 7z' fill='S'/>", EYE_PATCHES + BEAK),
    MOUSE(
            "#b3b7c6",
            "#7c8196",
            "<circle cx='14' cy='21' r='10.5' fill='F'/>" + "<circle cx='14' cy='21' r='6.5' fill='#f5a9a0'/>",
            NOSE + SMILE),
    DOG(
            "#f6dcae",
            "#cfa366",
            "<ellipse cx='13' cy='32' rx='7' ry='14' fill='S' transform='rotate(18 13 32)'/>",
            "<circle cx='40' cy='33' r='6.5' fill='S' opacity='.55'/>" + MUZZLE
                    + "<rect x='29.5' y='44' width='5' height='6.5' rx='2.5' fill='#ee7f7a'/>" + NOSE + SMILE),
    CHICK("#f7cd55", "#cc9320", TUFT, BEAK),
    ALPACA(
            "#f6dcae",
            "#cfa366",
            "<ellipse cx='18' cy='15' rx='3.6' ry='9' fill='F' transform='rotate(-16 18 15)'/>"
                    + "<ellipse cx='18' cy='15' rx='1.5' ry='6' fill='S' transform='rotate(-16 18 15)'/>",
            "<circle cx='23' cy='22' r='5.5' fill='#fff6e6'/>" + "<circle cx='29' cy='19' r='6' fill='#fff6e6'/>"
                    + "<circle cx='36' cy='19.5' r='6' fill='#fff6e6'/>"
                    + "<circle cx='41.5' cy='22.5' r='5' fill='#fff6e6'/>"
                    + "<circle cx='32' cy='23' r='5' fill='#fff6e6'/>" + MUZZLE + NOSE + SMILE),
    BADGER(
            "#f1ece4",
            "#8b8a94",
            SMALL_EAR,
            "<path d='M21 21.5l6.5-2.5Q30 34 28 43q-9 0-10-7zM43 21.5l-6.5-2.5Q34 34 36 43q9 0 10-7z' fill='#3d3a45'/>"
                    + EYE_WHITES + BIG_NOSE + SMILE),
    BEAVER(
            "#a86f45",
            "#74472a",
            SMALL_EAR,
            "<ellipse cx='32' cy='43' rx='9' ry='6' fill='#e8c59a'/>"
                    + "<path d='M28.5 44.5h7v6q0 1.5-1.5 1.5h-4q-1.5 0-1.5-1.5z' fill='#fff'/>"
                    + "<path d='M32 45v7' fill='none' stroke='S' stroke-width='0.7' stroke-linecap='round' stroke-linejoin='round'/>"
                    + BIG_NOSE + SMILE),
    BISON(
            "#a9764c",
            "#5f3d26",
            "<path d='M16 29Q3 26 8 11q2 9 11 10z' fill='#fff6e6'/>",
            "<circle cx='21' cy='23' r='6' fill='S'/>" + "<circle cx='28' cy='20' r='6.5' fill='S'/>"
                    + "<circle cx='36' cy='20' r='6.5' fill='S'/>" + "<circle cx='43' cy='23' r='6' fill='S'/>"
                    + "<path d='M26 52h12l-6 9z' fill='S'/>"
                    + "<ellipse cx='32' cy='45' rx='10' ry='7' fill='#d8b08a'/>"
                    + "<path d='M28.5 43v2M35.5 43v2M29 48.5q3 1.5 6 0' fill='none' stroke='#3a2418' stroke-width='1.7' stroke-linecap='round' stroke-linejoin='round'/>"),
    CAPYBARA(
            "#c59463",
            "#9a6b40",
            SMALL_EAR,
            "<circle cx='32' cy='15.5' r='5' fill='#f59b23'/>"
                    + "<ellipse cx='35' cy='10.5' rx='3' ry='1.4' fill='#4f8a3d' transform='rotate(-25 35 10.5)'/>"
                    + BROAD_SNOUT),
    CRANE("#fbf7f0", "#55525e", "", "<ellipse cx='32' cy='22.5' rx='8' ry='4.5' fill='#d8402f'/>" + LONG_BEAK),
    DEER(
            "#d39a5c",
            "#9c6733",
            "<path d='M24 20l-3-13M22.5 14l-6-3M22 11l4-5' fill='none' stroke='#7f5233' stroke-width='2.4' stroke-linecap='round' stroke-linejoin='round'/>"
                    + SIDE_EAR,
            "<circle cx='28' cy='24' r='1.3' fill='#fff6e6'/>" + "<circle cx='32' cy='22' r='1.3' fill='#fff6e6'/>"
                    + "<circle cx='36' cy='24' r='1.3' fill='#fff6e6'/>"
                    + "<circle cx='32' cy='27' r='1.3' fill='#fff6e6'/>" + MUZZLE + NOSE + SMILE),
    DOLPHIN(
            "#86b9dd",
            "#5689b3",
            "<path d='M32 7q-1 8-8 13h8z' fill='S'/>" + FLIPPER,
            "<ellipse cx='32' cy='47' rx='13' ry='6.5' fill='#e6f2fa'/>"
                    + "<ellipse cx='32' cy='43' rx='8' ry='4.2' fill='F'/>"
                    + "<path d='M24 43.5q8 7 16 0' fill='none' stroke='#3a2418' stroke-width='1.4' stroke-linecap='round' stroke-linejoin='round'/>"),
    FALCON(
            "#8793a8",
            "#566179",
            "",
            HEART_FACE + "<path d='M21 36q1 9 4 11 2-5 2-11zM43 36q-1 9-4 11-2-5-2-11z' fill='S'/>"
                    + "<path d='M28 39q4-3 8 0 0 5-4 9-4-4-4-9z' fill='#f2c14e'/>"
                    + "<path d='M29.5 44.5h5L32 49z' fill='#3d3a45'/>"),
    FERRET(
            "#fdf3e3",
            "#c9b69c",
            ROUND_EAR,
            "<path d='M15 35q2-8 17-5 15-3 17 5-5 7-17 1-12 6-17-1z' fill='#a9764c'/>" + EYE_WHITES
                    + "<path d='M29 39.5h6q-1 3.5-3 3.5t-3-3.5z' fill='#e57f80'/>" + SMILE),
    FINCH(
            "#f6dcae",
            "#4a4550",
            "<ellipse cx='13' cy='54' rx='6' ry='9' fill='#f7cd55' transform='rotate(25 13 54)'/>",
            CAP + "<ellipse cx='32' cy='38' rx='8' ry='9' fill='#e2573d'/>" + BEAK),
    GECKO(
            "#a9cf8f",
            "#6f9c58",
            "<circle cx='22' cy='24' r='8' fill='F'/>",
            "<circle cx='32' cy='23' r='1.8' fill='S'/>" + "<circle cx='27' cy='26' r='1.2' fill='S'/>"
                    + "<circle cx='37' cy='26' r='1.2' fill='S'/>" + "<circle cx='20' cy='22' r='1.5' fill='S'/>"
                    + "<circle cx='44' cy='22' r='1.5' fill='S'/>" + EYE_WHITES
                    + "<circle cx='30' cy='40' r='0.8' fill='#3a2418'/>"
                    + "<circle cx='34' cy='40' r='0.8' fill='#3a2418'/>" + GRIN),
    HEDGEHOG(
            "#f6dcae",
            "#7f5233",
            "<path d='M32 8l-5 6-6-5-2 8-8-2 1 8-8 2 5 6-6 5 7 3-3 7 25 4z' fill='S'/>",
            "<path d='M20 22l5 5 3-4 4 6 4-6 3 4 5-5q-12-8-24 0z' fill='S'/>"
                    + "<circle cx='32' cy='41' r='2.8' fill='#3a2418'/>" + SMILE),
    HERON(
            "#f3f5f8",
            "#a9b4c6",
            "<path d='M30 20Q22 9 9 12M28 21Q19 14 8 18' fill='none' stroke='F' stroke-width='2' stroke-linecap='round' stroke-linejoin='round'/>",
            LONG_BEAK),
    KOALA(
            "#b3b7c6",
            "#7c8196",
            "<circle cx='12' cy='25' r='10.5' fill='F'/>" + "<circle cx='12' cy='26' r='6.5' fill='#fff6e6'/>",
            "<ellipse cx='32' cy='39.5' rx='4.5' ry='6.5' fill='#3d3a45'/>"
                    + "<path d='M29 48.5q3 2 6 0' fill='none' stroke='#3a2418' stroke-width='1.4' stroke-linecap='round' stroke-linejoin='round'/>"),
    LARK(
            "#d9b98a",
            "#97703f",
            "<path d='M32 21l-8-3 2-5 3 2 3-9z' fill='S'/>",
            "<path d='M26 22v3M32 21v4M38 22v3M26 49v2M32 50v2M38 49v2' fill='none' stroke='S' stroke-width='1.5' stroke-linecap='round' stroke-linejoin='round'/>"
                    + EYE_WHITES + BEAK),
    LEMUR(
            "#c3c4cf",
            "#7c8196",
            "<path d='M14 31Q5 24 6 14q11 0 18 8z' fill='#fff6e6'/>" + "<path d='M14 26q-4-4-4-8 6 1 9 5z' fill='S'/>",
            HEART_FACE + "<circle cx='24' cy='34' r='6.3' fill='#3d3a45'/>"
                    + "<circle cx='40' cy='34' r='6.3' fill='#3d3a45'/>"
                    + "<circle cx='24' cy='34' r='4.5' fill='#f7b545'/>"
                    + "<circle cx='40' cy='34' r='4.5' fill='#f7b545'/>" + BIG_NOSE + SMILE),
    LYNX(
            "#dcb27a",
            "#9c6f3a",
            "<path d='M15 11l-2-7' fill='none' stroke='#3a2418' stroke-width='2' stroke-linecap='round' stroke-linejoin='round'/>"
                    + POINTED_EAR + "<path d='M13 35L6 47l7-1-1 7 10-4z' fill='#fff6e6'/>",
            "<circle cx='28' cy='24' r='1.2' fill='S'/>" + "<circle cx='32' cy='22' r='1.2' fill='S'/>"
                    + "<circle cx='36' cy='24' r='1.2' fill='S'/>" + MUZZLE + NOSE + SMILE),
    MAGPIE(
            "#454a61",
            "#2b4f86",
            "<ellipse cx='14' cy='56' rx='7' ry='9' fill='#fff6e6' transform='rotate(25 14 56)'/>",
            "<path d='M24 23q8-4 16 0' fill='none' stroke='#6fa8dc' stroke-width='2' stroke-linecap='round' stroke-linejoin='round'/>"
                    + EYE_WHITES + "<path d='M27.5 39.5q4.5-3 9 0L32 48z' fill='#c3c4cf'/>"),
    MARMOT(
            "#c9a06a",
            "#8f6a3c",
            SMALL_EAR,
            CAP + "<ellipse cx='26.5' cy='44' rx='7' ry='5.5' fill='#fff6e6'/>"
                    + "<ellipse cx='37.5' cy='44' rx='7' ry='5.5' fill='#fff6e6'/>"
                    + "<path d='M29.7 45h4.6v6h-4.6z' fill='#f7e3a6'/>" + NOSE + SMILE),
    MOOSE(
            "#9c6f4a",
            "#74502f",
            "<path d='M23 22Q5 23 3 9l4 3 1-7 4 6 3-6 2 8q5 1 8 6z' fill='#f6dcae'/>" + SIDE_EAR,
            BROAD_SNOUT),
    NARWHAL(
            "#a9c4dc",
            "#7391b0",
            FLIPPER,
            "<path d='M29 24l3-22 3 22q-3 2-6 0z' fill='#fff6e6'/>"
                    + "<path d='M30 20l4-2M30.6 15l2.8-1.6M31.2 10l1.6-1' fill='none' stroke='#cfa366' stroke-width='1' stroke-linecap='round' stroke-linejoin='round'/>"
                    + "<circle cx='21' cy='25' r='1.2' fill='S'/>" + "<circle cx='43' cy='25' r='1.2' fill='S'/>"
                    + "<circle cx='40' cy='22.5' r='1' fill='S'/>" + GRIN),
    OCELOT(
            "#f0c471",
            "#a06c28",
            ROUND_EAR,
            "<path d='M29 20v7M35 20v7M21 25l2 1M43 25l-2 1M14.5 35l2 1M49.5 35l-2 1M18 47l2-1M46 47l-2-1' fill='none' stroke='#3a2418' stroke-width='2' stroke-linecap='round' stroke-linejoin='round'/>"
                    + MUZZLE + NOSE + SMILE),
    OTTER(
            "#a9764c",
            "#74502f",
            "<circle cx='13.5' cy='27' r='4' fill='S'/>",
            PALE_CHEEKS + WHISKERS + BIG_NOSE + SMILE),
    PANDA(
            "#fbf7f0",
            "#4a4550",
            "<circle cx='16' cy='20' r='7.5' fill='#3d3a45'/>",
            "<ellipse cx='23' cy='35' rx='6' ry='7.5' fill='#3d3a45' transform='rotate(25 23 35)'/>"
                    + "<ellipse cx='41' cy='35' rx='6' ry='7.5' fill='#3d3a45' transform='rotate(-25 41 35)'/>"
                    + EYE_WHITES + NOSE + SMILE),
    PELICAN(
            "#fbf7f0",
            "#c9b69c",
            TUFT,
            "<path d='M23 42q1 16 9 16t9-16z' fill='#f7cd55'/>"
                    + "<path d='M22 42q10-8 20 0-7 3-10 7-3-4-10-7z' fill='#f59b23'/>"),
    PENGUIN("#454a61", "#2f3345", FLIPPER, HEART_FACE + BEAK),
    PUFFIN(
            "#454a61",
            "#2f3345",
            "",
            "<ellipse cx='22.5' cy='37' rx='8.5' ry='10.5' fill='#fff6e6'/>"
                    + "<ellipse cx='41.5' cy='37' rx='8.5' ry='10.5' fill='#fff6e6'/>"
                    + "<path d='M32 33q10 9 0 20-10-11 0-20z' fill='#e2573d'/>"
                    + "<path d='M28.5 40q3.5-3 7 0' fill='none' stroke='#f7cd55' stroke-width='2' stroke-linecap='round' stroke-linejoin='round'/>"),
    RACCOON(
            "#b3b7c6",
            "#7c8196",
            "<path d='M13 30Q10 18 14 12q9 1 14 9z' fill='S'/>"
                    + "<path d='M16 24q-1-5 .5-8 4 1 6 5z' fill='#fff6e6'/>",
            "<path d='M12.5 37q4-12 19.5-6 15.5-6 19.5 6-9 7-19.5 0-10.5 7-19.5 0z' fill='#3d3a45'/>" + EYE_WHITES
                    + MUZZLE + NOSE + SMILE),
    ROBIN(
            "#a98763",
            "#7a5c3d",
            TUFT,
            "<path d='M32 26c-9-3-16 3-16 11 0 9 7 16.5 16 16.5S48 46 48 37c0-8-7-14-16-11z' fill='#f08a4b'/>"
                    + DARK_BEAK),
    SEAL(
            "#dfe3ea",
            "#a3abbb",
            FLIPPER,
            "<ellipse cx='24' cy='27' rx='2' ry='1.2' fill='S'/>"
                    + "<ellipse cx='40' cy='27' rx='2' ry='1.2' fill='S'/>" + MUZZLE + WHISKERS + BIG_NOSE + SMILE),
    SPARROW(
            "#f3e6d0",
            "#96603a",
            "",
            CAP + "<path d='M27 44h10l-2 9h-6z' fill='#3d3a45'/>" + "<circle cx='16.5' cy='37' r='2.4' fill='#3d3a45'/>"
                    + "<circle cx='47.5' cy='37' r='2.4' fill='#3d3a45'/>" + BEAK),
    SQUIRREL(
            "#d9803f",
            "#a2531f",
            "<path d='M16 26Q13 12 17 4q2 6 5 8 4 4 4 9z' fill='F'/>"
                    + "<path d='M18 22q-1-6 .5-9 4 3 4 7z' fill='S'/>",
            "<ellipse cx='25' cy='44' rx='8' ry='6' fill='#fff6e6'/>"
                    + "<ellipse cx='39' cy='44' rx='8' ry='6' fill='#fff6e6'/>" + TEETH + NOSE + SMILE),
    TIGER(
            "#f29b38",
            "#b85f1e",
            ROUND_EAR,
            "<path d='M27 22h10M28.5 26h7M32 19.5V29M13 33l4 1M13 38h4M51 33l-4 1M51 38h-4' fill='none' stroke='#3a2418' stroke-width='1.9' stroke-linecap='round' stroke-linejoin='round'/>"
                    + MUZZLE + NOSE + SMILE),
    TOUCAN(
            "#454a61",
            "#2f3345",
            "",
            HEART_FACE + "<path d='M27 40q12-6 22 1t8 14q-10-8-27-8z' fill='#f59b23'/>"
                    + "<path d='M52 43.5q6 6 5 11.5l-6-4z' fill='#c63f24'/>"
                    + "<path d='M29 44q14-1 25 8' fill='none' stroke='#b8650c' stroke-width='1' stroke-linecap='round' stroke-linejoin='round'/>"),
    WALRUS(
            "#c08f76",
            "#8d604b",
            FLIPPER,
            "<path d='M24.5 46l2.5 14 2.5-14zM34.5 46l2.5 14 2.5-14z' fill='#fff'/>"
                    + "<ellipse cx='27' cy='44' rx='6.5' ry='4.8' fill='#ecd2bb'/>"
                    + "<ellipse cx='37' cy='44' rx='6.5' ry='4.8' fill='#ecd2bb'/>"
                    + "<path d='M24 44h.1M27 46h.1M37 46h.1M40 44h.1' fill='none' stroke='S' stroke-width='1.3' stroke-linecap='round' stroke-linejoin='round'/>"
                    + BIG_NOSE),
    WHALE(
            "#6f9fd8",
            "#4673ad",
            "<path d='M32 18Q31 6 23 9' fill='none' stroke='#d6efff' stroke-width='2.6' stroke-linecap='round' stroke-linejoin='round'/>"
                    + FLIPPER,
            "<path d='M13.5 43q18.5 5 37 0a20 17.5 0 0 1-37 0z' fill='#e6f2fa'/>"
                    + "<path d='M24 47v4M29.3 48v4.5M34.7 48v4.5M40 47v4' fill='none' stroke='S' stroke-width='0.9' stroke-linecap='round' stroke-linejoin='round'/>"
                    + "<path d='M27 41q5 3 10 0' fill='none' stroke='#3a2418' stroke-width='1.4' stroke-linecap='round' stroke-linejoin='round'/>"),
    WOMBAT(
            "#a8998c",
            "#74665b",
            "<path d='M14 29q-3-9 0-13 7 0 11 6z' fill='S'/>",
            "<path d='M26 38q6-2.5 12 0 0 7-6 7t-6-7z' fill='#3d3a45'/>"
                    + "<path d='M28 47.5q4 2.5 8 0' fill='none' stroke='#3a2418' stroke-width='1.4' stroke-linecap='round' stroke-linejoin='round'/>");

    final String fur;
    final String shade;
    /** The left half of what is drawn behind the head. */
    final String behind;

    final String face;

    Animal(String fur, String shade, String behind, String face) {
        this.fur = fur;
        this.shade = shade;
        this.behind = behind;
        this.face = face;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
