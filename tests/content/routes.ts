/** The way through each level, in metres on its plan. */
import type { Autopilot } from "./autopilot.ts";

export const ROUTES: Record<string, (pilot: Autopilot) => void> = {
  "QUAY.MAP"(pilot) {
    pilot.go(71, 14).go(47, -2.5).use(70, 23, "south").go(66, 30.3).use(58.5, 35, "south").go(66.5, 43.5).go(72, 40).go(
      64,
      47,
    );
    pilot.use(72, 43.5, "east").go(44, 27).go(29, 26.5).use(49.5, 48.5, "west", 50).go(46, 48.5).go(25, 49);
    pilot.use(25, 31, "west", 40).go(21.5, 34).go(14.5, 31).use(21, 19.3, "west", 50).go(5, 14).go(-7, 20).go(3, 42);
    pilot.go(1, 31).shoot(3.4, 39).go(8.5, 38.5).go(7, 40).use(-2, 53, "south", 40).use(-2, 63.2, "south").go(
      -15,
      66.5,
    );
    pilot.use(9, 69, "east", 40).go(12.5, 74.5).use(22.1, 69, "east").go(9, 85.5).use(-2, 92.2, "south", 90);
  },
  "PUMPS.MAP"(pilot) {
    pilot.go(0, 8).go(-6, 3).use(0, 1, "north", 40).use(0, -8, "north").go(-12.5, -14).go(3, -30).use(-13, -23, "west");
    pilot.use(-17, -23.7, "north").go(-19.5, -29.5).go(-50, -25).go(-44, -11.5).use(-54, -23, "west").go(12.5, -32).go(
      18,
      -11.5,
    );
    pilot.go(25, -17).cross("down").swim(25, -168, "down").swim(25, -185, "down").cross("up").swim(25, -40.5, "up");
    pilot.go(32, -42).go(34.5, -37).go(17, -37).use(16, -32.5, "west").use(2, -35, "north", 50).use(
      0,
      -42.5,
      "north",
      60,
    );
    pilot.go(-2, -45).go(2, -45).go(9, -70).use(0, -85, "north").use(0, -91.2, "north", 90);
  },
  "TRAM.MAP"(pilot) {
    pilot.go(28, 39).use(15, 38, "west").go(9, 34.5).go(9, 41.5).go(39, 42).use(51, 35, "east").go(70, 47).use(
      74,
      46.5,
      "north",
      55,
    );
    pilot.go(74, 38).go(74, 22).use(74, 19, "north", 40).go(73, 12).go(77.5, 12.5).use(30, 23, "north", 50).go(35, 20)
      .go(16.5, 13.5).go(12, 20);
    pilot.use(2, 2.4, "north", 260).go(6, -103).go(6, -91.5).go(8, -97.5).go(15, -88).go(41, -110);
    pilot.use(24, -113, "north").go(15.5, -117.5).go(35, -117.5).go(34, -135).go(12, -134).use(45, -97, "east", 50).use(
      52.2,
      -99,
      "east",
      90,
    );
  },
  "ROCK.MAP"(pilot) {
    pilot.go(2, 9).go(2, -2).go(0, -2).go(20, 9).go(24, -24.5).go(-18, -27).go(-17, -22).go(-9, -27).shoot(
      -10.6,
      -36.4,
    );
    pilot.go(-12, -46).go(5.5, -48).use(9, -54, "east", 40).go(13, -44).go(13, -60).go(43.5, -44).go(43, -54).use(
      44,
      -64,
      "east",
    );
    pilot.go(47.5, -48.5).go(63, -67).go(66, -60).go(32, -68).use(22, -69, "north", 50).use(20, -75.5, "north", 110);
    pilot.go(20, -81).go(11, -82).use(33, -90, "east").use(20, -106.2, "north", 90);
  },
  "LIGHT.MAP"(pilot) {
    pilot.go(131, 0).go(126, 1).go(122, 1).go(114, -6).go(111, 7).go(120, -34).use(112, -35, "north").go(107, -39).go(
      117,
      -44.5,
    );
    pilot.use(112, -44.6, "north").go(84, -3.5).go(72, 1).use(63, 0, "west").go(58, 6)
      .go(58, -6);
    pilot.use(48.5, -7, "north", 40).go(48, -15).go(57, -20).go(34.5, -15).use(50.5, 7, "south", 50).go(48.5, 15).go(
      47,
      17,
    ).go(50, 17);
    pilot.go(43, 11).go(55, 11).go(56.5, 14).go(47, 16).shoot(40.7, 15.8).go(34.5, 12.5).use(48.5, 18.1, "south").go(
      17,
      4,
    ).go(11, 8).go(0, 0).go(11, -8).go(2, -16)
      .go(2, 16).wait(600);
  },
};
