import type { Cue } from "./api";
import { button, input, part } from "./dom";
import { change, settings } from "./settings";
import { language, ui } from "./words";

const canSpeak = "speechSynthesis" in window;

/** Only one of the device's own, since the others send the words away. The user's own accent comes first. */
function chooseVoice(): SpeechSynthesisVoice | undefined {
  const voices = (canSpeak ? speechSynthesis.getVoices() : []).filter(
    ({ lang, localService }) => localService && lang.startsWith(language().slice(0, 2)),
  );
  const wanted = [language(), ...navigator.languages].map((tag) => tag.replace("_", "-"));
  return voices.find(({ lang }) => wanted.includes(lang.replace("_", "-"))) ?? voices[0];
}

/** Says the moves and chimes, for a user whose eyes are on the cube. */
export class Voice {
  private speakers?: AudioContext;
  private usesCamera = false;

  constructor() {
    // A browser is silent until the page has been touched, and then only if it is asked at that moment.
    addEventListener("click", () => void (this.speakers ??= new AudioContext()).resume());
    if (canSpeak)
      speechSynthesis.onvoiceschanged = () => {
        this.refresh();
      };
    input("sounds").onchange = () => change({ sounds: input("sounds").checked });
    button("voice").onclick = () => {
      input("speech").click();
    };
    input("speech").onchange = () => {
      change({ speech: input("speech").checked });
      this.refresh();
      this.say(document.body.classList.contains("solving") ? part("instruction").textContent : "");
    };
  }

  /** Until the user chooses, it speaks to those whose hands are before the camera. */
  refresh(usesCamera = this.usesCamera): void {
    this.usesCamera = usesCamera;
    input("speech").checked = settings.speech ?? usesCamera;
    button("voice").ariaPressed = String(input("speech").checked);
    input("sounds").checked = settings.sounds ?? true;
    part("no-voice").textContent =
      input("speech").checked && !chooseVoice()
        ? ui("This device has no voice for this language. Add one in its settings.")
        : "";
  }

  tell({ sound, words, hush }: Cue): void {
    if (sound && (settings.sounds ?? true)) this.chime(sound).catch(console.warn);
    if (words || hush) this.say(words);
  }

  private say(words: string): void {
    const voice = chooseVoice();
    if (!voice) return;
    speechSynthesis.cancel();
    if (input("speech").checked && words)
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }));
  }

  private async chime(name: string): Promise<void> {
    if (!this.speakers) return;
    const buffer = await this.speakers.decodeAudioData(await (await fetch(`sounds/${name}.wav`)).arrayBuffer());
    const source = new AudioBufferSourceNode(this.speakers, { buffer });
    source.connect(this.speakers.destination);
    source.start();
  }
}
