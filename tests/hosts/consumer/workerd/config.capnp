using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(
    name = "main",
    worker = (
      compatibilityDate = "2024-01-01",
      modules = [
        (name = "worker.js", esModule = embed "out/worker.js"),
        (name = "tilerand.wasm", wasm = embed "out/tilerand.wasm"),
      ],
    ),
  )],
);
