/** The bits that a script's `move` and `ai` set, to say how its actor steers. */
export const MoveFlag = {
  FacePlayer: 1,
  EaseSpeed: 2,
  EaseVerticalSpeed: 4,
  RandomAngle: 8,
  FacePlayerSlowly: 16,
  Spin: 32,
  /** Faces where the player is heading. */
  FaceAhead: 64,
  Flee: 128,
  /** Two bits: it includes `FacePlayer`. */
  Jump: 256 | 1,
  SeekPlayer: 512,
  SeekOpenSpace: 1024,
  DodgeShots: 4096,
} as const;
