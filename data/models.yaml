# Best first. A first launch offers the first that suits the machine, then each one below it in turn.
gemma4-e4b:
  title: Gemma 4 E4B
  repo: google/gemma-4-E4B-it-qat-q4_0-gguf
  file: gemma-4-E4B_q4_0-it.gguf
  download_gb: 5.2
  disk_gb: 5.2
  needs_gpu: true
  needs_memory_gb: 15
  offered: false
  sampling: {temperature: 1.0, top_p: 0.95, top_k: 64, repeat_penalty: 1.0}
qwen3-4b:
  title: Qwen3 4B
  repo: unsloth/Qwen3-4B-Instruct-2507-GGUF
  file: Qwen3-4B-Instruct-2507-Q4_K_M.gguf
  download_gb: 2.5
  disk_gb: 2.5
  needs_gpu: true
  needs_memory_gb: 7
  sampling: {temperature: 0.7, top_p: 0.8, top_k: 20, repeat_penalty: 1.0}
qwen3-1.7b:
  title: Qwen3 1.7B
  repo: unsloth/Qwen3-1.7B-GGUF
  file: Qwen3-1.7B-Q4_K_M.gguf
  download_gb: 1.1
  disk_gb: 1.1
  needs_memory_gb: 5
smol-1.7b:
  title: SmolLM2 1.7B
  repo: HuggingFaceTB/SmolLM2-1.7B-Instruct
  file: smol-1.7b-q8_0.gguf
  convert: true
  download_gb: 3.4
  disk_gb: 1.8
  needs_memory_gb: 7
  offered: false
  sampling: {temperature: 0.7, top_p: 0.9, top_k: 40, repeat_penalty: 1.1}
smol-360m:
  title: SmolLM2 360M
  repo: HuggingFaceTB/SmolLM2-360M-Instruct
  file: smol-360m-q8_0.gguf
  convert: true
  download_gb: 0.72
  disk_gb: 0.39
  sampling: {temperature: 0.55, top_p: 0.85, top_k: 20, repeat_penalty: 1.15}
smol-135m:
  title: SmolLM2 135M
  repo: HuggingFaceTB/SmolLM2-135M-Instruct
  file: smol-135m-q8_0.gguf
  convert: true
  download_gb: 0.27
  disk_gb: 0.14
  offered: false
